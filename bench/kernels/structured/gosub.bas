' Small nested subroutines.
CONST ROUNDS = 2000

DIM checksum, position
DIM seed = 1
FOR round = 1 TO ROUNDS
  FOR i = 1 TO 1000
    TakeStep
    Accumulate
  NEXT
NEXT
PRINT checksum

SUB TakeStep
  position = Clamp(NextRandom + position - 32768)
END SUB

FUNCTION NextRandom
  seed = (seed * 75 + 74) MOD 65537
  RETURN seed
END FUNCTION

FUNCTION Clamp(value)
  IF value < 0 THEN value = 0
  IF value > 99999 THEN value = 99999
  RETURN value
END FUNCTION

SUB Accumulate
  checksum = checksum + position
  IF checksum >= 899981 THEN checksum = checksum - 899981
END SUB
