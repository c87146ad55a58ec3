' Words that came after the first release give way to the program's own.
DIM timer = 1, ubound(1), instr = 3
ubound(1) = 2
FOR i = 1 TO 1
  IF i THEN
    EndIf
    Continue
    PRINT timer; ubound(1); instr; Fix(4)
  END IF
NEXT

SUB EndIf
  PRINT "a";
END SUB
SUB Continue
  PRINT "b";
END SUB
FUNCTION Fix(byref)
  RETURN byref
END FUNCTION
