' Left to right, even when a function changes what was already read.
DIM n, a(9), text$ = "a"

PRINT n + Advance() * 10; n
PRINT MAX(n, -Advance()); Difference(n, Advance())
a(n) = Advance()
PRINT a(3); a(4)
INC a(Advance())
PRINT a(5); n
PRINT text$ + Grow$() + text$
SELECT CASE n
  CASE Advance(): PRINT "changed"
  CASE 5: PRINT "kept"
END SELECT
FOR i = n TO Advance(): PRINT i;: NEXT
IF 0 AND Advance() THEN PRINT "never" ELSE PRINT n

FUNCTION Advance
  INC n
  RETURN n
END FUNCTION

FUNCTION Difference (x, y)
  RETURN x - y
END FUNCTION

FUNCTION Grow$
  text$ = text$ + "b"
  RETURN "-"
END FUNCTION
