' Rounded distances by Newton inverse square root.
CONST ROUNDS = 150

DIM checksum
FOR round = 1 TO ROUNDS
  DIM sum = 0
  FOR y = 1 TO 100
    FOR x = 1 TO 100
      DIM square = x * x + y * y + round
      DIM guess = 1 / (x + y + 12)
      FOR k = 1 TO 10
        guess = guess * (1.5 - 0.5 * square * guess * guess)
      NEXT
      sum = sum + INT(square * guess + 0.5)
    NEXT
  NEXT
  checksum = (checksum * 3 + sum) MOD 65521
NEXT
PRINT checksum
