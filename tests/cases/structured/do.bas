DIM n
DO WHILE n > 0: PRINT "never": LOOP
DO: INC n: LOOP UNTIL n = 3
DO UNTIL n = 5: INC n: LOOP
WHILE n < 7: INC n: WEND
PRINT n
DO
  WHILE 1
    WHILE 1: EXIT WHILE: WEND
    PRINT "once"
    EXIT DO
  WEND
  PRINT "never"
LOOP
DO
  DIM fresh
  INC fresh, n
  PRINT fresh;
LOOP WHILE n < 10
PRINT
