---
category: switch
tests:
- sentences:
  - I'm dying for a flat white, fire up the coffee maker
  setup:
    switch.espresso_machine:
      state: 'off'
  expect_changes:
    switch.espresso_machine:
      state: 'on'
- sentences:
  - The stubbies will be warm unless that fridge in the rumpus gets some power, sort it out
  setup:
    switch.beer_fridge:
      state: 'off'
  expect_changes:
    switch.beer_fridge:
      state: 'on'
- sentences:
  - Turn off the dehumidifier
  setup:
    switch.dehumidifier:
      state: 'on'
    switch.beer_fridge:
      state: 'on'
  expect_changes:
    switch.dehumidifier:
      state: 'off'
