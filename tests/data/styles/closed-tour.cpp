#include <bits/stdc++.h>
using namespace std;
typedef vector<vector<int> > Grid;
const int n = 6;
int mx[] = {2, 1, -1, -2, -2, -1, 1, 2};
int my[] = {1, 2, 2, 1, -1, -2, -2, -1};
int sx, sy;

int ways(const Grid &g, int x, int y) {
    int w = 0;
    for (int i = 0; i < 8; i++) {
        int a = x + mx[i], b = y + my[i];
        w += a >= 0 && a < n && b >= 0 && b < n && g[a][b] == 0;
    }
    return w;
}

bool solve(Grid &g, int x, int y, int dep) {
    if (dep == n * n) return abs((x - sx) * (y - sy)) == 2;  // 最后一步要能跳回起点
    if (ways(g, sx, sy) == 0) return false;                  // 回不去了
    vector<tuple<int, int, int> > v;
    for (int i = 0; i < 8; i++) {
        int a = x + mx[i], b = y + my[i];
        if (a < 0 || a >= n || b < 0 || b >= n || g[a][b]) continue;
        v.emplace_back(ways(g, a, b), a, b);
    }
    sort(v.begin(), v.end());
    for (auto [w, a, b] : v) {
        g[a][b] = dep + 1;
        if (solve(g, a, b, dep + 1)) return true;
        g[a][b] = 0;
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> sx >> sy;
    --sx, --sy;
    Grid g(n, vector<int>(n, 0));
    g[sx][sy] = 1;
    if (!solve(g, sx, sy, 1)) return cout << -1 << endl, 0;
    for (auto &row : g) {
        for (int v : row) cout << v << ' ';
        cout << '\n';
    }
}
