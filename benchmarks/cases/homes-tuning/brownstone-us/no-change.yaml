---
category: no-change
tests:
- sentences:
  - I'm already in bed and can't remember, did anybody lock the iron gate?
  setup:
    lock.iron_gate:
      state: locked
  expect_changes: {}
- sentences:
  - Leave the baby's shade down, she's still napping
  setup:
    cover.nursery_shade:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - Start the espresso machine, actually no, forget it, I'll grab a coffee at the bodega
  setup:
    switch.espresso_machine:
      state: 'off'
  expect_changes: {}
- sentences:
  - My sister in Queens keeps her ceiling fan running all winter, isn't that weird
  setup:
    fan.library_ceiling_fan:
      state: 'off'
  expect_changes: {}
- sentences:
  - Whoever's ringing the bell, do not unlock the front door for them
  setup:
    lock.front_door:
      state: locked
  expect_changes: {}
- sentences:
  - That chandelier looked gorgeous all lit up at the party last night
  setup:
    light.parlor_chandelier:
      state: 'off'
  expect_changes: {}
- sentences:
  - What's the temperature in the nursery?
  setup:
    climate.nursery_heater:
      state: heat
      attributes:
        temperature: 20
  expect_changes: {}
- sentences:
  - Is the fire escape window open?
  expect_changes: {}
- sentences:
  - Which lights are on on the parlor floor?
  setup:
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.vestibule_globe:
      state: 'on'
    light.bankers_lamp:
      state: 'off'
  expect_changes: {}
