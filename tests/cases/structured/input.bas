TYPE Player
  name$
  age
END TYPE
DIM p AS Player
Ask p
PRINT p.name$; p.age

SUB Ask (who AS Player)
  INPUT "Name: ", who.name$
  INPUT "Age"; who.age
END SUB
