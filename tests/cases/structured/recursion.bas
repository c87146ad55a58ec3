TYPE Tally
  total
  path$
END TYPE
DIM root AS Tally

PRINT Fibonacci(15); Reversed$("stressed"); IsEven(9)
Descend root, 3
PRINT root.total; root.path$
Ping root, 2
PRINT root.total
Count 2
PRINT

FUNCTION Fibonacci (n)
  IF n < 2 THEN RETURN n
  RETURN Fibonacci(n - 1) + Fibonacci(n - 2)
END FUNCTION

FUNCTION Reversed$ (text$)
  IF text$ <> "" THEN Reversed$ = Reversed$(MID$(text$, 2)) + LEFT$(text$, 1)
END FUNCTION

FUNCTION IsEven (n)
  IF n = 0 THEN RETURN -1 ELSE RETURN IsOdd(n - 1)
END FUNCTION

FUNCTION IsOdd (n)
  IF n = 0 THEN RETURN 0 ELSE RETURN IsEven(n - 1)
END FUNCTION

' Each level lends its own local record to the next.
SUB Descend (parent AS Tally, depth)
  DIM own AS Tally
  own.total = depth
  IF depth > 1 THEN Descend own, depth - 1
  parent.total = parent.total + own.total * 10
  parent.path$ = own.path$ + STR$(depth)
END SUB

' The same, through a second routine.
SUB Ping (parent AS Tally, depth)
  DIM own AS Tally
  IF depth > 0 THEN Pong own, depth
  parent.total = own.total + 1
END SUB

SUB Pong (parent AS Tally, depth)
  Ping parent, depth - 1
  parent.total = parent.total * 10
END SUB

' Each level has its own loop.
SUB Count (depth)
  FOR i = 1 TO depth
    Count depth - 1
    PRINT depth * 10 + i;
  NEXT
END SUB
