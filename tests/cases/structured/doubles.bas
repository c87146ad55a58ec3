' A DOUBLE has 64 bits, and what is on its way to one keeps its digits.
CONST THIRD = 1 / 3, HUGE = 1E300
DIM d AS DOUBLE, list(1) AS DOUBLE, plain
d = .1: PRINT d; d + .2; d = .1; d * 3 = .3
d = THIRD: plain = THIRD: PRINT d; plain; STR$(d)
d = PI: PRINT d; SIN(d / 6); COS(d / 5)
d = 2: PRINT SQR(d); LOG(d); EXP(d); ATN(d); d ^ .5; d ^ 52
d = HUGE: PRINT d; d / 7; 1 / d; LOG(d)
d = 1.79769313486231E308: PRINT d; ATN(d)
d = 700: PRINT EXP(d) / 1E304 > 1.01423205473500; EXP(d) / 1E304 < 1.01423205473501
d = 0
FOR i = 1 TO 1000: d += 1 / i: NEXT
PRINT d
FOR d = 1 TO 1.0000000025 STEP 1E-9: PRINT d;: NEXT: PRINT
READ list(1): PRINT list(1); Mean(list(1), 1)
d = VAL("0.123456789012345"): PRINT d; FMOD(d * 100, 1) > .345678901234
' Plain numbers are as they were, but a whole one prints in full.
plain = 16777216: PRINT plain; plain + 1; plain * 4; 123456789; 1234567.5
DATA 12345678.9012345

FUNCTION Mean(a AS DOUBLE, b AS DOUBLE) AS DOUBLE
  RETURN (a + b) / 2
END FUNCTION
