DIM i, last = 3
FOR i = 5 TO 1: PRINT "never": NEXT
PRINT i
FOR i = 1 TO last: last = 100: PRINT i;: NEXT
PRINT i
FOR i = 1 TO 0 STEP -.5: PRINT i;: NEXT i
PRINT
FOR row = 1 TO 2
  FOR column = 1 TO 9
    IF column > 2 THEN EXIT FOR
    PRINT row * 10 + column;
NEXT column, row
PRINT
DIM row
PRINT row
