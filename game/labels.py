"""Labels of the public buttons that other messages refer to."""

from game.text import ButtonLabel, Text

ADD_BOT = ButtonLabel(Text("Add bot"))
IM_BACK = ButtonLabel(Text("I'm back"))
CHANGE_BET = ButtonLabel(Text("Change bet"))
IM_IN = ButtonLabel(Text("I'm in"))
DEAL = ButtonLabel(Text("Deal"))
JOIN = ButtonLabel(Text("Join"))
MY_CARDS = ButtonLabel(Text("My cards"))
REBUY = ButtonLabel(Text("Rebuy"))
REENTER = ButtonLabel(Text("Re-enter"))
REGISTER = ButtonLabel(Text("Register"))
START = ButtonLabel(Text("Start"))
UNREGISTER = ButtonLabel(Text("Unregister"))
