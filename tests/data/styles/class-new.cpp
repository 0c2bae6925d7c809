#include <iostream>
#include <iomanip>
#include <map>

class Horse {
public:
    Horse(int rows, int cols) : m(rows), n(cols) {
        cell = new int *[m];
        for (int i = 0; i < m; ++i) cell[i] = new int[n]();
    }
    ~Horse() {
        for (int i = 0; i < m; ++i) delete[] cell[i];
        delete[] cell;
    }
    bool go(int r, int c, int k) {
        cell[r][c] = k;
        if (k == m * n) return true;
        std::multimap<int, int> ranked;
        for (int d = 0; d < 8; ++d)
            if (isFree(r + DR[d], c + DC[d])) ranked.insert(std::make_pair(degree(r + DR[d], c + DC[d]), d));
        for (auto it = ranked.begin(); it != ranked.end(); ++it)
            if (go(r + DR[it->second], c + DC[it->second], k + 1)) return true;
        cell[r][c] = 0;
        return false;
    }
    friend std::ostream &operator<<(std::ostream &out, const Horse &h) {
        for (int i = 0; i < h.m; ++i, out << '\n')
            for (int j = 0; j < h.n; ++j) out << std::left << std::setw(4) << h.cell[i][j];
        return out;
    }

private:
    static const int DR[8], DC[8];
    int m, n, **cell;
    bool isFree(int r, int c) const { return r >= 0 && r < m && c >= 0 && c < n && cell[r][c] == 0; }
    int degree(int r, int c) const {
        int total = 0;
        for (int d = 0; d < 8; ++d) total += isFree(r + DR[d], c + DC[d]);
        return total;
    }
};
const int Horse::DR[8] = {1, 2, 2, 1, -1, -2, -2, -1};
const int Horse::DC[8] = {-2, -1, 1, 2, 2, 1, -1, -2};

int main() {
    int rows, cols, r, c;
    std::cout << "Rows and columns: ";
    std::cin >> rows >> cols;
    std::cout << "Start, counted from 0: ";
    std::cin >> r >> c;
    Horse *horse = new Horse(rows, cols);
    if (horse->go(r, c, 1)) std::cout << '\n' << *horse;
    else std::cout << "Impossible\n";
    delete horse;
}
