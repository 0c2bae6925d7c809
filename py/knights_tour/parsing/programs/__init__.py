"""Finding the eight offsets in a program, in any language, without parsing or running it.

source   drops the comments, and spells each thing one way
terms    lists the numbers, each with the name that it belongs to
tables   pairs them up, and keeps what looks like a knight's moves
axes     decides which part of a pair is the row
"""
