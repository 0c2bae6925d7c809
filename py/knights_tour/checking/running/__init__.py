"""The verdict on a student's program, from a trace of its run.

watching    runs a Python program and traces it; web/runner does that for C and C++
trace       what a run gives
compiling   explains why there was no run
sighting    finds the board among the stores, and the knight's moves on it
edges       finds how large that board is, and judges the moves
endings     explains a run that was stopped: a crash, a loop, a limit
printed     judges what it printed
verdict     puts these together
starts      finds which part of the input is the start
"""
