#include <algorithm>
#include <chrono>
#include <iostream>
#include <vector>
using namespace std;

const int X = 8, Y = 8;
vector<bool> used(X * Y);
vector<int> route;
vector<int> adjacent[X * Y];

int remaining(int v) { return count_if(adjacent[v].begin(), adjacent[v].end(), [](int w) { return !used[w]; }); }

bool extend(int v) {
    used[v] = true;
    route.push_back(v);
    if (route.size() == X * Y) return true;
    vector<int> next = adjacent[v];
    stable_sort(next.begin(), next.end(), [](int a, int b) { return remaining(a) < remaining(b); });
    for (int w : next)
        if (!used[w] && extend(w)) return true;
    used[v] = false;
    route.pop_back();
    return false;
}

int main() {
    for (int v = 0; v < X * Y; v++)
        for (int w = 0; w < X * Y; w++)
            if (abs(v / Y - w / Y) * abs(v % Y - w % Y) == 2) adjacent[v].push_back(w);
    const int row = 3, column = 2;
    auto began = chrono::steady_clock::now();
    extend((row - 1) * Y + column - 1);
    chrono::duration<double, milli> took = chrono::steady_clock::now() - began;
    for (size_t i = 0; i < route.size(); i++)
        cout << "Step " << i + 1 << ": (" << route[i] / Y + 1 << ", " << route[i] % Y + 1 << ")\n";
    cout << "Took " << took.count() << " ms\n";
}
