#include <algorithm>
#include <cstdio>
#include <iostream>
#include <stack>
#include <vector>
using namespace std;

const int N = 8;
const int dx[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
const int dy[8] = {1, 2, 2, 1, -1, -2, -2, -1};
int board[N][N];

struct Point { int x, y, exits; };
struct Node { int x, y; size_t index; vector<Point> next; };

bool valid(int x, int y) { return x >= 0 && x < N && y >= 0 && y < N && board[x][y] == 0; }
bool fewer(const Point &a, const Point &b) { return a.exits < b.exits; }

Node make(int x, int y) {
    Node node = {x, y, 0, vector<Point>()};
    for (int i = 0; i < 8; i++) {
        Point p = {x + dx[i], y + dy[i], 0};
        if (!valid(p.x, p.y)) continue;
        for (int j = 0; j < 8; j++)
            if (valid(p.x + dx[j], p.y + dy[j])) p.exits++;
        node.next.push_back(p);
    }
    stable_sort(node.next.begin(), node.next.end(), fewer);
    return node;
}

int main() {
    int x, y;
    cout << "请输入马的初始位置（行 列，1-8）：" << endl;
    cin >> x >> y;
    x--, y--;
    stack<Node> s;
    board[x][y] = 1;
    s.push(make(x, y));
    while (!s.empty() && s.size() < N * N) {
        Node &top = s.top();
        if (top.index < top.next.size()) {
            Point p = top.next[top.index];
            top.index++;
            board[p.x][p.y] = s.size() + 1;
            s.push(make(p.x, p.y));
        } else {
            board[top.x][top.y] = 0;
            s.pop();
        }
    }
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) printf("%4d", board[i][j]);
        printf("\n");
    }
    return 0;
}
