' The deepest expression, inside the deepest block.
DIM a = 1
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
IF a THEN
PRINT Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(Same(a)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF
END IF

FUNCTION Same (x)
  RETURN x
END FUNCTION
