' A routine's FOR on a global leaves a caller's loop on it alone, and is otherwise as it was.
DIM i, found, n AS LONG
FOR i = 1 TO 2: Outer: PRINT "/"; i;: NEXT: PRINT
i = 0
WHILE i < 2: Row: i += 1: WEND: PRINT
FOR i = 1 TO 2: PRINT Sum();: NEXT: PRINT
FOR n = 100000001 TO 100000002: Wide: PRINT n;: NEXT: PRINT
FOR i = 1 TO 1: Search: PRINT found: NEXT
Tree 2: PRINT

SUB Outer
  Row
END SUB
SUB Row
  FOR i = 7 TO 8: Show: NEXT
END SUB
SUB Show
  PRINT i;
END SUB
FUNCTION Sum()
  FOR i = 1 TO 9
    Sum += i
    IF i = 4 THEN EXIT FUNCTION
  NEXT
END FUNCTION
SUB Wide
  FOR n = 1 TO 3: NEXT
END SUB
SUB Search
  FOR found = 1 TO 9
    IF found * found > 20 THEN EXIT SUB
  NEXT
END SUB
SUB Tree(depth)
  FOR i = 1 TO 2
    IF depth > 1 THEN Tree depth - 1
    PRINT depth * 10 + i;
  NEXT
END SUB
