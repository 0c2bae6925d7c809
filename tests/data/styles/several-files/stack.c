#include "stack.h"

void init(Stack *s) { s->top = -1; }
void push(Stack *s, Step e) { s->data[++s->top] = e; }
void pop(Stack *s) { s->top--; }
Step *peek(Stack *s) { return &s->data[s->top]; }
int length(const Stack *s) { return s->top + 1; }
