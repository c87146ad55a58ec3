' A program's own names win, so a new command never breaks it.
DIM color = 3, pad(1)
pad(1) = 4
PRINT color; pad(1); Max(1, 2); MIN(1, 2)
Plot 5

FUNCTION Max (a, b)
  RETURN 99
END FUNCTION

SUB Plot (n)
  PRINT n
END SUB
