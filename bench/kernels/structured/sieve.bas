' Sieve of Eratosthenes.
CONST ROUNDS = 1500
CONST SIZE = 8190

DIM isPrime(SIZE)
DIM checksum
FOR round = 1 TO ROUNDS
  DIM count = 0
  FOR i = 2 TO SIZE: isPrime(i) = 1: NEXT
  FOR i = 2 TO SIZE
    IF isPrime(i) THEN
      count = count + 1
      FOR k = i + i TO SIZE STEP i: isPrime(k) = 0: NEXT
    END IF
  NEXT
  checksum = (checksum * 3 + count + round) MOD 65521
NEXT
PRINT checksum
