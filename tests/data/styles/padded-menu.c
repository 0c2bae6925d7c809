#include <stdio.h>
#include <stdlib.h>
#include <conio.h>
#include <windows.h>

int qipan[12][12]; /* 外面两圈是墙 */
int h[8] = {-2, -1, 1, 2, 2, 1, -1, -2}, l[8] = {1, 2, 2, 1, -1, -2, -2, -1};
struct { int x, y, used[8]; } zhan[64];

int chukou(int x, int y)
{
	int k, n = 0;
	for (k = 0; k < 8; k++) if (qipan[x + h[k]][y + l[k]] == 0) n++;
	return n;
}
void ruzhan(int top, int x, int y)
{
	int k;
	zhan[top].x = x; zhan[top].y = y;
	for (k = 0; k < 8; k++) zhan[top].used[k] = 0;
	qipan[x][y] = top + 1;
}
void zou(int x, int y)
{
	int i, j, top = 0;
	for (i = 0; i < 12; i++)
		for (j = 0; j < 12; j++) qipan[i][j] = (i < 2 || i > 9 || j < 2 || j > 9) ? 99 : 0;
	ruzhan(0, x, y);
	while (top >= 0 && top < 63) {
		int best = -1, min = 9;
		x = zhan[top].x; y = zhan[top].y;
		for (i = 0; i < 8; i++)
			if (!zhan[top].used[i] && qipan[x + h[i]][y + l[i]] == 0 && chukou(x + h[i], y + l[i]) < min) {
				min = chukou(x + h[i], y + l[i]);
				best = i;
			}
		if (best == -1) {
			qipan[x][y] = 0;
			top--;
		} else {
			zhan[top].used[best] = 1;
			ruzhan(++top, x + h[best], y + l[best]);
		}
	}
	for (i = 2; i < 10; i++) {
		printf("\n+--+--+--+--+--+--+--+--+\n|");
		for (j = 2; j < 10; j++) printf("%2d|", qipan[i][j]);
	}
	printf("\n+--+--+--+--+--+--+--+--+\n");
}
void main()
{
	int choice, x, y;
	system("color 0A");
	while (1) {
		printf("******马踏棋盘******\n1.开始\n0.退出\n请选择：");
		scanf_s("%d", &choice);
		if (choice == 0) break;
		printf("请输入起点（1到8）：");
		scanf_s("%d%d", &x, &y);
		if (x < 1 || x > 8 || y < 1 || y > 8) printf("输入有误！\n");
		else zou(x + 1, y + 1);
		Sleep(500);
	}
	printf("按任意键退出");
	_getch();
}
