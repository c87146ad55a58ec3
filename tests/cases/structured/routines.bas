DECLARE SUB Bump (n, p AS Pair)
TYPE Pair
  count
  note$
END TYPE
DIM SHARED n, p AS Pair

Bump n, p
CALL Bump(n, p)
Bump(n, p)
PRINT n; p.count; p.note$
PRINT Twice$("ab"); Sign(-4); Sign(0); Answer
Report

' Numbers pass by value, and records by reference.
SUB Bump (n, p AS Pair)
  DIM calls
  INC n, calls
  p.count = p.count + n + calls
  p.note$ = p.note$ + "*"
  EXIT SUB
  PRINT "never"
END SUB

SUB Report
  SHARED p
  PRINT p.count
END SUB

FUNCTION Twice$ (text$)
  Twice$ = text$ + text$
END FUNCTION

FUNCTION Sign (x)
  IF x < 0 THEN RETURN -1
  IF x = 0 THEN EXIT FUNCTION
  Sign = 1
END FUNCTION

FUNCTION Answer AS INTEGER
  Answer = 42
END FUNCTION
