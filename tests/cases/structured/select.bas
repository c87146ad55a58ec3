FOR n = -1 TO 7
  SELECT CASE n
    CASE IS < 0: PRINT "negative"
    CASE 0, 2 TO 3, 5
      PRINT "listed"
    CASE 3: PRINT "never"
    CASE >= 7: PRINT "large"
    CASE 6
    CASE ELSE: PRINT "other"
  END SELECT
NEXT n
SELECT CASE "pear"
  CASE "a" TO "m": PRINT "early"
  CASE "n" TO "z": PRINT "late"
END SELECT
