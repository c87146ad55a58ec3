' The sentences in which the debugger says what a ghost, a timer or a counter is waiting for.

FUNCTION GhostNote$(ghost AS Pursuer)
  SELECT CASE ghost.place
    CASE WAITING: RETURN WaitingNote$(ghost.who)
    CASE LEAVING
      IF ghost.mustReverse THEN RETURN "leaving, and will turn right"
      RETURN "leaving to the left"
    CASE RETURNING: RETURN "going home"
    CASE ENTERING: RETURN "going in to revive"
  END SELECT
  IF ghost.mustReverse THEN RETURN "about to reverse"
  IF ghost.isBlue THEN RETURN "turning at random"
  IF IsElroy(ghost) THEN RETURN "Cruise Elroy: faster, and never scatters"
  IF NOT IsChaseWave THEN RETURN "heading for its corner"
  IF ghost.who = CLYDE AND IsSame(ghost.target, ghost.corner) THEN RETURN "too near: retreating"
  RETURN "hunting"
END FUNCTION

FUNCTION WaitingNote$(who)
  IF usesGlobalCount THEN
    IF globalCount > GlobalDotsOf(who) THEN RETURN "missed its count: waits for the idle timer"
    RETURN "waits for " + Dots$(GlobalDotsOf(who) - globalCount) + " on the global counter"
  END IF
  IF dotCount(who) >= rules.dotLimit(who) THEN RETURN "free to leave"
  IF CountingGhost = NOBODY THEN
    RETURN "no counting while " + ghostName$(CLYDE) + " is out: waits for the idle timer"
  END IF
  DIM note$ = "waits for " + Dots$(rules.dotLimit(who) - dotCount(who))
  IF CountingGhost = who THEN RETURN note$
  RETURN note$ + ", after " + ghostName$(CountingGhost)
END FUNCTION

FUNCTION CounterNote$(who)
  IF ghosts(who).place <> WAITING THEN RETURN "out"
  RETURN WaitingNote$(who)
END FUNCTION

FUNCTION IdleNote$
  IF FirstWaiting = NOBODY THEN RETURN "nobody is waiting"
  RETURN "frees " + ghostName$(FirstWaiting) + " unless a " + DOT_NAME$ + " is eaten"
END FUNCTION

FUNCTION GlobalDotsOf(who)
  IF who = PINKY THEN RETURN PINKY_GLOBAL_DOTS
  IF who = INKY THEN RETURN INKY_GLOBAL_DOTS
  RETURN CLYDE_GLOBAL_DOTS
END FUNCTION

FUNCTION NextGlobalDots
  FOR who = PINKY TO INKY
    IF globalCount < GlobalDotsOf(who) THEN RETURN GlobalDotsOf(who)
  NEXT
  RETURN CLYDE_GLOBAL_DOTS
END FUNCTION

FUNCTION GlobalNote$
  IF NOT usesGlobalCount THEN RETURN "off until a life is lost"
  FOR who = PINKY TO INKY
    DIM due = GlobalDotsOf(who)
    IF globalCount < due THEN RETURN "frees " + ghostName$(who) + " at " + Digits$(due)
  NEXT
  DIM last$ = ghostName$(CLYDE)
  IF globalCount > CLYDE_GLOBAL_DOTS THEN RETURN "stuck on, because " + last$ + " was out"
  RETURN "ends at " + Digits$(CLYDE_GLOBAL_DOTS) + " if " + last$ + " is in"
END FUNCTION

FUNCTION NextFruitDots
  IF DotsEaten < FIRST_FRUIT_DOTS THEN RETURN FIRST_FRUIT_DOTS
  RETURN SECOND_FRUIT_DOTS
END FUNCTION

FUNCTION FruitNote$
  IF DotsEaten >= SECOND_FRUIT_DOTS THEN RETURN "no more at this level"
  RETURN Dots$(NextFruitDots - DotsEaten) + " to go"
END FUNCTION

FUNCTION Dots$(count)
  IF count = 1 THEN RETURN "1 " + DOT_NAME$
  RETURN Digits$(count) + " " + DOT_NAME$ + "s"
END FUNCTION
