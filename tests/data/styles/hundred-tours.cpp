#include "stdafx.h"
#include <iostream>
#include <iomanip>
#include <stdlib.h>
using namespace std;
#define MAXSIZE 70
#define N 8

typedef struct { int i, j, k, next[8], total; } Box;
typedef struct { Box data[MAXSIZE]; int top; } StType;
int mg[N + 1][N + 1]; //行列都从1开始
int H[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, V[8] = {1, 2, 2, 1, -1, -2, -2, -1};

void Push(StType *&s, Box e) { s->top++; s->data[s->top] = e; }
void Pop(StType *&s, Box &e) { e = s->data[s->top]; s->top--; }
bool Free(int i, int j) { return i >= 1 && i <= N && j >= 1 && j <= N && mg[i][j] == 0; }

Box NewBox(int i, int j) //可走的方向按出口数插入排序
{
	Box b = {i, j, 0, {0}, 0};
	int key[8];
	for (int d = 0; d < 8; d++) {
		if (!Free(i + H[d], j + V[d])) continue;
		int c = 0, p = b.total++;
		for (int e = 0; e < 8; e++) c += Free(i + H[d] + H[e], j + V[d] + V[e]);
		for (; p > 0 && key[p - 1] > c; p--) { key[p] = key[p - 1]; b.next[p] = b.next[p - 1]; }
		key[p] = c; b.next[p] = d;
	}
	return b;
}

int main()
{
	int x, y, want, found = 0;
	StType *st = (StType *)malloc(sizeof(StType));
	st->top = -1;
	cout << "请输入起始位置：";
	cin >> x >> y;
	cout << "需要几组解？";
	cin >> want;
	mg[x][y] = 1;
	Push(st, NewBox(x, y));
	while (st->top != -1 && found < want) {
		if (st->top == N * N - 1) {
			cout << "\n第" << ++found << "组解：\n";
			for (int i = 1; i <= N; i++) {
				for (int j = 1; j <= N; j++) cout << setw(4) << mg[i][j];
				cout << endl;
			}
		}
		Box e;
		Pop(st, e);
		if (e.k < e.total) {
			x = e.i + H[e.next[e.k]]; y = e.j + V[e.next[e.k]];
			e.k++;
			Push(st, e);
			mg[x][y] = st->top + 2;
			Push(st, NewBox(x, y));
		} else
			mg[e.i][e.j] = 0; //退栈，恢复为可走
	}
	free(st);
	system("pause");
	return 0;
}
