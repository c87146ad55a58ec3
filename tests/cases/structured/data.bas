CONST Speed = 75
DIM n, word$, quoted$
RESTORE Words
READ word$, quoted$
RESTORE
READ n: PRINT n;: READ n: PRINT n; word$; quoted$
RESTORE Last
READ n: PRINT n
READ n

DATA -1e2, Speed ' a constant stands for its value
Words:
DATA Mixed Case, "it's: here"
Last: DATA $10
