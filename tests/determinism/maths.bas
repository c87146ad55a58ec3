' Keeps the latest result of every function and operator, on numbers of every size, and draws and
' sounds them. The probes show all of a result's bits, so any difference reaches the trace.
' @value results: r(0), r(1), r(2), r(3), r(4), r(5), r(6), r(7), r(8), r(9), r(10), r(11)
' @value score: digest
DIM r(11), digest

MODE 2
DO
  FOR turn = 1 TO 20
    DIM x = (RND(1) - .5) * 10 ^ (RND(1) * 24 - 12), y = RND(1) * 6 - 3
    r(0) = SIN(x): r(1) = COS(x): r(2) = TAN(x): r(3) = ATN(x)
    r(4) = EXP(y * 29): r(5) = LOG(ABS(x) + 1E-30): r(6) = SQR(ABS(x))
    r(7) = (ABS(x) + 1E-12) ^ y: r(8) = (y - 4) ^ INT(y * 9)
    r(9) = x * y + r(0) / (y + 4)   ' which a fused multiply-add would round differently
    r(10) = VAL(STR$(x)): r(11) = x * 1E-30
    FOR i = 0 TO 11: Mix r(i): NEXT
    GCOLOR turn: CIRCLE 160 + 90 * r(0), 100 + 60 * r(1), 1 + RND(1) * 40, 1 + RND(1) * 40
  NEXT
  PRINT r(2); r(4); r(7); r(11)
  SOUND 30 + digest MOD 60, 2
  VSYNC
LOOP

' Stirs the last bits of a number into the digest. Scaling by 16 loses none of them.
SUB Mix (number)
  DIM size = ABS(number)
  IF size = 0 THEN EXIT SUB
  WHILE size < 1048576: size = size * 16: WEND
  WHILE size >= 16777216: size = size / 16: WEND
  digest = (digest * 31 + size MOD 65521) MOD 65521 + 1
END SUB
