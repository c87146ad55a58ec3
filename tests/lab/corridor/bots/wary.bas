' Takes a risk in only one turn of five.
FUNCTION BotWay
  IF turns MOD 5 = 0 THEN RETURN 0
  RETURN 3
END FUNCTION
