' The sentences in which the debugger says what a ghost, a timer or a counter is waiting for,
' and in which a screen reader says where the player is in a menu.

' @value menu: MenuNote$ IF menu <> NO_MENU OR (phase = AT_TITLE AND NOT isDemo)

FUNCTION MenuNote$
  IF menu = NO_MENU THEN RETURN "Right for two players, Up for practice, Down for options"
  DIM item = items(cursor)
  IF Setting$(item) = "" THEN RETURN LCASE$(options(item).label$)
  RETURN LCASE$(options(item).label$ + ": " + Setting$(item))
END FUNCTION

FUNCTION GhostNote$(ghost AS Pursuer)
  SELECT CASE ghost.place
    CASE WAITING: RETURN WaitingNote$(ghost.who)
    CASE LEAVING
      IF firstWay <> LEFT THEN RETURN "leaving"
      IF ghost.mustReverse THEN RETURN "leaving, and will turn right"
      RETURN "leaving to the left"
    CASE RETURNING
      IF ghost.homing = HOME_BY_ROUTE THEN RETURN "going home by the shortest route"
      RETURN "going home"
    CASE ENTERING: RETURN "going in to revive"
  END SELECT
  IF ghost.mustReverse THEN RETURN "about to reverse"
  IF IsPlayed(ghost) THEN RETURN "steered by a player"
  IF ghost.isBlue THEN RETURN "turning at random"
  IF IsStraying(ghost) THEN RETURN "opening with random turns"
  IF IsElroy(ghost) THEN RETURN "Cruise Elroy: faster, and never scatters"
  IF NOT IsChaseWave THEN RETURN "heading for its corner"
  IF ghost.who = CLYDE AND IsSame(ghost.target, ghost.corner) THEN RETURN "too near: retreating"
  RETURN "hunting"
END FUNCTION

FUNCTION WaitingNote$(who)
  IF usesGlobalCount THEN
    IF globalCount > globalDots(who) THEN RETURN "missed its count: waits for the idle timer"
    RETURN "waits for " + Dots$(globalDots(who) - globalCount) + " on the global counter"
  END IF
  IF dotCount(who) >= rules.dotLimit(who) THEN RETURN "free to leave"
  IF CountingGhost = NOBODY THEN
    RETURN "no counting while " + ghostName$(lastGhost) + " is out: waits for the idle timer"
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

' The next ghost whose number on the global count is still to come.
FUNCTION NextOnGlobalCount
  FOR who = PINKY TO lastGhost
    IF isCast(who) AND globalCount < globalDots(who) THEN RETURN who
  NEXT
  RETURN lastGhost
END FUNCTION

FUNCTION GlobalNote$
  IF NOT usesGlobalCount THEN RETURN "off until a life is lost"
  DIM who = NextOnGlobalCount, name$ = ghostName$(who), due$ = Digits$(globalDots(who))
  IF who < lastGhost THEN RETURN "frees " + name$ + " at " + due$
  IF globalCount > globalDots(who) THEN RETURN "stuck on, because " + name$ + " was out"
  RETURN "ends at " + due$ + " if " + name$ + " is in"
END FUNCTION

FUNCTION NextFruitDots
  IF DotsEaten < rules.fruitDots(1) THEN RETURN rules.fruitDots(1)
  RETURN rules.fruitDots(2)
END FUNCTION

FUNCTION FruitNote$
  IF DotsEaten >= rules.fruitDots(2) THEN RETURN "no more at this level"
  RETURN Dots$(NextFruitDots - DotsEaten) + " to go"
END FUNCTION

FUNCTION Dots$(count)
  IF count = 1 THEN RETURN "1 " + DOT_NAME$
  RETURN Digits$(count) + " " + DOT_NAME$ + "s"
END FUNCTION
