' Rotate, reverse and splice a 40-character string.
CONST ROUNDS = 60000

DIM text$ = "PACK MY BOX WITH FIVE DOZEN LIQUOR JUGS."
DIM checksum
FOR round = 1 TO ROUNDS
  DIM length = LEN(text$), k = 1 + round MOD 37
  text$ = RIGHT$(text$, length - k) + LEFT$(text$, k)
  DIM reversed$ = "", count = 0
  FOR i = 1 TO length
    DIM letter$ = MID$(text$, i, 1)
    IF letter$ < "N" THEN count = count + i
    reversed$ = letter$ + reversed$
  NEXT
  text$ = LEFT$(reversed$, k) + CHR$(65 + round MOD 26) + MID$(reversed$, k + 2, length)
  checksum = (checksum * 3 + count + ASC(text$)) MOD 65521
NEXT
PRINT checksum
