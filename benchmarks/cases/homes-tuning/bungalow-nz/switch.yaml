---
category: switch
tests:
- sentences:
  - The laundry's dried out now, we can give the dehumidifier a rest
  setup:
    switch.dehumidifier:
      state: 'on'
    switch.heated_towel_rail:
      state: 'on'
  expect_changes:
    switch.dehumidifier:
      state: 'off'
- sentences:
  - The sheets will be like ice, can you get the blanket warming up
  setup:
    switch.electric_blanket:
      state: 'off'
  expect_changes:
    switch.electric_blanket:
      state: 'on'
- sentences:
  - Turn off the heated towel rail
  setup:
    switch.heated_towel_rail:
      state: 'on'
    switch.electric_blanket:
      state: 'on'
  expect_changes:
    switch.heated_towel_rail:
      state: 'off'
