// What instrument.js makes a program call. These run at every step, so each is only a test.

#include "watch.h"

#define MOST_DEPTH 100000
#define RARELY(condition) __builtin_expect(!!(condition), 0)

extern char __stack_low;

void __watch_loop(int place) {
  if (RARELY(--__watch.work_left < 0))
    __watch.work_left = __watch_more_work(place, __builtin_frame_address(0));
}

void __watch_enter(int function, int place) {
  __watch.work_left--;
  if (__watch.active[function]++) {
    __watch.recursive_place = place;
    if (RARELY(__watch.work_left < 0)) __watch.work_left = __watch_more_work(0, 0);
    char *stack = __builtin_frame_address(0);
    if (RARELY(__watch.active[function] > MOST_DEPTH || stack < &__stack_low + (1 << 20)))
      __watch_stop(DEEP, place, __watch.active[function], 0);
    if (__watch.active[function] > __watch.depth) __watch.depth = __watch.active[function];
  }
}

void __watch_leave(int function) { __watch.active[function]--; }

void __watch_branch(int branch) { __watch.seen[branch] = 1; }

void __watch_call(int place) { __watch.place = place; }

void __watch_pause(int is_pausing) { __watch.is_pausing = is_pausing; }

// Many right programs read a square before they test that it is on the board.
void __watch_read_index(int place, int index, int bound) {
  if (RARELY((unsigned)index >= bound)) __watch_note_stray(place, index, bound);
}

void __watch_write_index(int place, int index, int bound) {
  if (RARELY((unsigned)index >= bound)) __watch_stop(STRAY, place, index, bound);
}

void __watch_read(int place, void *address) {
  if (RARELY((unsigned)address - LOWEST_ADDRESS >= MEMORY - LOWEST_ADDRESS))
    __watch_stop(NUL, place, 0, 0);
}

void __watch_write(int place, void *address) {
  __watch_read(place, address);
  if (RARELY(__watch.is_gap[(unsigned)address / 4])) __watch_stop(STRAY, place, 0, 0);
}

void __watch_store(int site, void *address, int size, int row, int col, int value) {
  if (__watch.modes[site]) __watch_note_store(site, address, size, row, col, value);
}
