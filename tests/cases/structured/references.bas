' BYREF parameters and arrays are the caller's own.
TYPE Actor
  name$, x, trail(1 TO 2)
END TYPE
DIM a = 1, b = 2, word$ = "go", big AS LONG = 123456788
DIM cast(1 TO 2) AS Actor, grid(1 TO 2, -1 TO 1), words$() = {"one", "two"}, longs(1) AS LONG

Exchange a, b: Shout word$: Bump big: Bump longs(a - 1): PRINT a; b; word$; big; longs(1)
Exchange cast(a).x, b: Shout cast(2).name$: PRINT cast(2).x; b; cast(2).name$
PRINT a + Drain(a) + a; Depth(3)

Number grid(): PRINT grid(1, -1); grid(2, 1); LBOUND(grid, 2); UBOUND(grid)
PRINT Joined$(words$)
March cast: PRINT cast(1).x; cast(2).trail(2); cast(1).name$
PRINT Nested(2, cast(2).trail)

SUB Exchange(BYREF first, BYREF second)
  SWAP first, second
END SUB
SUB Shout(BYREF text$)
  text$ += "!"
END SUB
SUB Bump(BYREF n AS LONG)
  INC n
END SUB
FUNCTION Drain(BYREF n)
  n = 0
  RETURN 10
END FUNCTION
FUNCTION Depth(BYVAL left)
  DIM count
  Climb left, count
  RETURN count
END FUNCTION
SUB Climb(left, BYREF count)
  DIM below
  IF left > 0 THEN Climb left - 1, below: count = below + 1
END SUB
SUB Number(cells())
  DIM n
  FOR row = LBOUND(cells) TO UBOUND(cells)
    FOR column = LBOUND(cells, 2) TO UBOUND(cells, 2): n += 1: cells(row, column) = n: NEXT
  NEXT
END SUB
FUNCTION Joined$(parts$())
  FOR i = 0 TO UBOUND(parts$): Joined$ += parts$(i) + ".": NEXT
END FUNCTION
SUB March(actors() AS Actor)
  FOR i = 1 TO 2: actors(i).x += 5: actors(i).trail(i) = 7: Shout actors(i).name$: NEXT
END SUB
FUNCTION Nested(left, list())
  DIM mine(5 TO 5) = {left * 100}
  IF left = 0 THEN RETURN list(UBOUND(list))
  RETURN Nested(left - 1, mine) + list(UBOUND(list))
END FUNCTION
