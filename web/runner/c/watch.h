// What the runner knows about a program while it runs. native.js reads and writes this struct, so
// all before `modes` is plain ints, in the order that it lists them.

#define MOST_SITES 65536
#define MOST_STORES 40000
#define MEMORY (384u << 20)
#define LOWEST_ADDRESS (100u << 20) // of the program's own: clang.js links it to begin there

enum { RECORD = 1, COUNT = 2 };          // what is done with a site's stores
enum { STRAY, NUL, DEEP, FULL, THROWN }; // why a run is stopped

// A site is a place in the code that stores a number in an array. Its place is its file and line.
struct watch {
  int work_left, place, depth, recursive_place, is_pausing;
  int store_count, most_a_site;
  int empty, goal, pushes, full_at, seen_when_full;
  int stray_place, stray_index, stray_bound, first_stray_place, first_stray_index, first_stray_bound;
  int stores[MOST_STORES][6]; // site, address, row, column, old value, new value
  char seen[MOST_SITES];      // for each branch, whether it has been taken
  char modes[MOST_SITES];
  int recorded[MOST_SITES], active[MOST_SITES];
  char is_gap[MEMORY / 4]; // for each four bytes, whether they lie between two allocations
};

#define __watch (*(struct watch *)(1 << 20))

#define FROM_JS(name) __attribute__((import_module("watch"), import_name(#name)))
FROM_JS(stop) _Noreturn void __watch_stop(int why, int place, int index, int bound);
FROM_JS(more_work) int __watch_more_work(int place, void *stack);

void __watch_note_store(int site, void *address, int size, int row, int col, int value);
void __watch_note_stray(int place, int index, int bound);
