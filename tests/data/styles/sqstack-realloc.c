#include <stdio.h>
#include <stdlib.h>
#include <malloc.h>
#define STACK_INIT_SIZE 10 //存储空间初始分配量
#define STACKINCREMENT 10  //存储空间分配增量
#define OK 1
#define ERROR 0
#define OVERFLOW -2
typedef int Status;
typedef struct { int x, y; } PosType;
typedef struct { int ord; PosType seat; int di; } SElemType;
typedef struct { SElemType *base, *top; int stacksize; } SqStack;
int Board[8][8];
int HTry1[8] = {-2, -1, 1, 2, 2, 1, -1, -2};
int HTry2[8] = {1, 2, 2, 1, -1, -2, -2, -1};

Status InitStack(SqStack *S) {
	S->base = (SElemType *)malloc(STACK_INIT_SIZE * sizeof(SElemType));
	if (!S->base) exit(OVERFLOW);
	S->top = S->base; S->stacksize = STACK_INIT_SIZE;
	return OK;
}
Status Push(SqStack *S, SElemType e) {
	if (S->top - S->base >= S->stacksize) { //栈满，追加存储空间
		S->base = (SElemType *)realloc(S->base, (S->stacksize + STACKINCREMENT) * sizeof(SElemType));
		if (!S->base) exit(OVERFLOW);
		S->top = S->base + S->stacksize;
		S->stacksize += STACKINCREMENT;
	}
	*S->top++ = e;
	return OK;
}
Status Pop(SqStack *S, SElemType *e) { if (S->top == S->base) return ERROR; *e = *--S->top; return OK; }
Status Pass(PosType p) { return p.x >= 0 && p.x < 8 && p.y >= 0 && p.y < 8 && Board[p.x][p.y] == 0; }
PosType Jump(PosType p, int i) { p.x += HTry1[i]; p.y += HTry2[i]; return p; }
PosType NextPos(PosType p, int di) { //出口第di少的位置
	int n, i, j; PosType none = {-1, -1};
	for (n = 0; n <= 8; n++)
		for (i = 0; i < 8; i++) {
			int ways = 0;
			if (!Pass(Jump(p, i))) continue;
			for (j = 0; j < 8; j++) ways += Pass(Jump(Jump(p, i), j));
			if (ways == n && --di == 0) return Jump(p, i);
		}
	return none;
}
int main() {
	SqStack S; SElemType e; PosType curpos; int curstep = 1, i, j;
	InitStack(&S);
	printf("请输入马的初始位置(0-7)：");
	scanf("%d %d", &curpos.x, &curpos.y);
	do {
		if (Pass(curpos)) {
			Board[curpos.x][curpos.y] = curstep; //留下足迹
			e.ord = curstep; e.seat = curpos; e.di = 1;
			Push(&S, e);
			if (curstep == 64) break;
			curpos = NextPos(curpos, 1); curstep++;
		} else if (Pop(&S, &e)) {
			while (e.di == 8 && S.top != S.base) {
				Board[e.seat.x][e.seat.y] = 0;
				Pop(&S, &e); curstep--;
			}
			if (e.di < 8) { e.di++; Push(&S, e); curpos = NextPos(e.seat, e.di); }
		}
	} while (S.top != S.base);
	for (i = 0; i < 8; i++) { printf("\n"); for (j = 0; j < 8; j++) printf("%3d", Board[i][j]); }
	system("pause");
	return 0;
}
