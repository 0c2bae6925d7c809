"""The command line, in English."""

SENTENCES = {
    # The command line's remarks and help.
    # Solving
    "cli.random_start": "Starting from {square}, picked at random.",
    "cli.effort": "Pushes: {pushes}. Pops: {pops}.",
    "cli.shape": "Crossings: {crossings}. Turns: {turns}.",
    "cli.no_more": "That is all of them: {count} in total.",
    "cli.none": "No tour exists: the search ruled out every route.",
    "cli.one_picture": "An SVG file holds one tour. Drop --tours, or choose another format.",
    "cli.one_style": (
        "--tours lists the tours of plain backtracking, which have no style. Drop one of the two; "
        "another --seed gives another tour in a style."
    ),
    "cli.seed_unused": (
        "--seed changes nothing without --style. For a random tour, add --style random."
    ),
    "cli.log_cut": (
        "The log stops after {steps} pushes and pops, before a tour. --max-steps sets that limit."
    ),
    "cli.order_found": (
        "That is the order {order}. With rows and columns swapped, use --order {swapped}."
    ),
    # Estimating
    "cli.rate": "--rate takes c, python, or pushes a second from 1 to {limit}, not “{text}”.",
    "cli.every_start_alone": (
        "--every-start tries every square, so it takes no START and no --moves."
    ),
    "cli.column_start": "start",
    "cli.column_pushes": "pushes",
    "cli.column_time": "time",
    "cli.no_estimate": "no estimate",
    "cli.in_vain": "{time}, to find no such tour",
    "cli.at_rate": (
        "Times are at {rate} pushes a second. Pushes marked “about” are estimates from a sample."
    ),
    # Checking
    "cli.right": "right",
    "cli.wrong": "wrong",
    "cli.unread": "unread",
    "cli.valid_of": "{valid} of {found} valid",
    "cli.looks_like": "Looks like: {search}.",
    "cli.holes_need_board": "With --holes, give --board too.",
    # Files and failures
    "cli.no_file": "There is no file “{name}”.",
    "cli.unreadable": "Cannot read “{name}”: {cause}.",
    "cli.empty_folder": "There are no files in “{name}”.",
    "cli.no_input": "Standard input is closed.",
    "cli.no_output": "Standard output is closed.",
    "cli.no_memory": "The computer ran out of memory.",
    "cli.system_failed": "The output could not be written: {cause}.",
    "cli.bad_arguments": "Error: {cause}. See {command} --help.",
    # Help: the frame and the commands
    "cli.help_usage": "usage: ",
    "cli.help_commands": "commands",
    "cli.help_arguments": "arguments",
    "cli.help_help": "show this help",
    "cli.help_program": "Find, count and check knight's tours.",
    "cli.help_status": (
        "Exit status: 0 found or right, 1 impossible or wrong, 2 bad input or a failure of the "
        "system, 3 gave up."
    ),
    "cli.help_solve": "find a tour",
    "cli.help_estimate": "say how long plain backtracking takes",
    "cli.help_steps": "print a search's pushes, to compare with yours",
    "cli.help_count": "count the tours exactly",
    "cli.help_check": "check a program's output, or mark a class",
    # Help: the question
    "cli.help_start": "such as b4 or 5,2",
    "cli.help_random_start": "such as b4 or 5,2 (default: a random square)",
    "cli.help_count_start": "count the tours that leave it (default: every route once)",
    "cli.help_board": "ROWSxCOLS (default: 8x8)",
    "cli.help_holes": 'squares to remove, such as "a1 h8"',
    "cli.help_closed": "end a move away from the start",
    "cli.help_zero_based": "read and write rows and columns from 0",
    "cli.help_end": "the square to end on",
    "cli.help_moves": "opening moves to keep, as directions 1 to 8",
    "cli.help_order": "eight directions such as 34567812, or a table of offsets, or its file",
    # Help: solving and estimating
    "cli.help_method": "how to search (default: auto)",
    "cli.help_log_method": "how to search (default: backtrack)",
    "cli.help_ties": "among squares of equal weight (default: first)",
    "cli.help_max_steps": "give up after N steps",
    "cli.help_log_steps": "stop after N pushes and pops",
    "cli.help_first_tours": "the first N tours of plain backtracking",
    "cli.help_style": "a tour of this kind",
    "cli.help_seed": "which tour of the style (default: 0)",
    "cli.help_format": "how to write the tour (default: grid)",
    "cli.help_view": "what an SVG shows (default: both)",
    "cli.help_nth_tour": "up to the N-th tour (default: 1)",
    "cli.help_rate": "your program's speed: c, python, or pushes a second (default: c)",
    "cli.help_every_start": "a table of all the starts",
    "cli.help_table_format": "csv is for a spreadsheet (default: text)",
    # Help: checking
    "cli.help_files": "files, folders or zips, or - for standard input",
    "cli.help_asked_board": "the board asked for, as ROWSxCOLS",
    "cli.help_asked_start": "the start asked for",
    "cli.help_asked_tours": "how many different tours were asked for",
    "cli.help_marks_are_holes": "marked and blank squares are holes, not unvisited squares",
    "cli.help_assume": "the answer to a question that check has asked",
    "cli.help_output": "save the table of marks as CSV",
}
