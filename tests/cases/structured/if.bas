FOR n = 1 TO 4
  IF n = 1 THEN
    PRINT "one"
  ELSEIF n = 2 THEN
    PRINT "two"
  ELSEIF n = 3 THEN PRINT "three"
  ELSE PRINT "many"
    PRINT "more"
  END IF
NEXT
' Unlike the numbered form's, this ELSE takes the whole rest of the line.
IF 1 THEN PRINT "a";: PRINT "b" ELSE PRINT "c";: PRINT "d"
IF 0 THEN PRINT "a" ELSE IF 0 THEN PRINT "b" ELSE PRINT "c";: PRINT "d"
