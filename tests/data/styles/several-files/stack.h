#ifndef STACK_H
#define STACK_H
#define MAXSIZE 64

typedef struct { int x, y, count, next[8]; } Step;
typedef struct { Step data[MAXSIZE]; int top; } Stack;

void init(Stack *s);
void push(Stack *s, Step e);
void pop(Stack *s);
Step *peek(Stack *s);
int length(const Stack *s);
#endif
