' The dice that mazes are made with. They are apart from RND, so that a maze depends on its name
' alone, and making it again in mid-game disturbs nothing.

CONST DICE_MULTIPLIER = 48271          ' Park and Miller's

DIM diceState AS LONG

SUB SeedDice(name$)
  diceState = 1
  FOR i = 1 TO LEN(name$)
    diceState XOR= ASC(MID$(name$, i, 1))
    ShakeDice
  NEXT
END SUB

' A whole number from low to high.
FUNCTION Roll(low, high)
  ShakeDice
  RETURN low + diceState MOD (high - low + 1)
END FUNCTION

SUB ShakeDice
  diceState = (diceState * DICE_MULTIPLIER + 1) MOD 2147483647
END SUB
