"""Judging what a program printed, or what it did. The judge uses none of the solvers' tables.

A text goes down one way, in `review`: decode and read (reading/), judge (tours, logs), explain.

searches/   judges pushes, from a log or from a run
running/    finds the board in a run, and gives the verdict on a program
marking/    makes the rows of a class's table
"""
