' As maths.bas, for DOUBLE and LONG. All of each result's digits are printed.
' @value score: digest
DIM digest AS LONG, x AS DOUBLE, y AS DOUBLE

DO
  FOR turn = 1 TO 10
    x = (RND(1) - .5) * 10 ^ (RND(1) * 24 - 12) / 3: y = RND(1) * 6 / 7 - .4
    PRINT SIN(x); COS(x); TAN(x); ATN(x); EXP(y * 900); LOG(ABS(x) + 1E-300); SQR(ABS(x))
    PRINT (ABS(x) + 1E-12) ^ y; x * y + x / (y + 4); FMOD(x, y + 1); VAL(STR$(x))
    digest = (digest * 48271 + INT(ABS(SIN(x)) * 1E9)) MOD 2147483647
  NEXT
  PRINT digest
  SOUND 30 + digest MOD 60, 2
  VSYNC
LOOP
