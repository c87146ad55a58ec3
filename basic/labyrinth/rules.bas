' The rules in which Labyrinth differs from other games on this engine.
' chance.bas and fruit.bas have the rest.

CONST UP_OVERFLOW = TRUE               ' these are Arcade's ghosts, bug and all
CONST SLOW_OUT_OF_SIGHT = TRUE         ' a tunnel may be short, so all of it slows a ghost
CONST OFFERS_GHOST_OPTIONS = FALSE
CONST FIRST_LIFE_POINTS = 10000, FURTHER_LIFE_POINTS = 40000
CONST FINAL_LEVEL = 0                  ' none: there is always another maze
CONST PRACTICE_LEVELS = 256
CONST USUAL_DOTS = 244                 ' the tables are Arcade's, and count its dots

' As the crow flies, squared.
FUNCTION Distance(across, along)
  RETURN across * across + along * along
END FUNCTION

' The score that wins the next life. A maze that cannot be learnt deserves more than one.
FUNCTION LifeGoal(alreadyWon)
  RETURN FIRST_LIFE_POINTS + alreadyWon * FURTHER_LIFE_POINTS
END FUNCTION

SUB DefineTurbo
  DefineSwitch TURBO, FALSE, "TURBO", "Pac-Man goes flat out.|It has a high score|of its own."
  Keep options(TURBO), "turbo"
END SUB
