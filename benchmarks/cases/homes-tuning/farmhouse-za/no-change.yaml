---
category: no-change
tests:
- sentences:
  - Is the barn roller door open?
  setup:
    cover.barn_roller_door:
      state: closed
  expect_changes: {}
- sentences:
  - Don't open the lawn sprinklers
  setup:
    valve.lawn_sprinklers:
      state: closed
      attributes:
        current_position: 0
  expect_changes: {}
- sentences:
  - Which geysers are on?
  setup:
    switch.main_geyser:
      state: 'on'
    switch.cottage_geyser:
      state: 'off'
  expect_changes: {}
- sentences:
  - Suppose we turned the lounge thermostat down to sixteen, would we save much?
  setup:
    climate.lounge_thermostat:
      state: heat
      attributes:
        temperature: 21
  expect_changes: {}
- sentences:
  - Pieter told me he switched off the loft fan twice last night
  setup:
    fan.loft_fan:
      state: 'on'
      attributes:
        percentage: 40
  expect_changes: {}
- sentences:
  - Please leave the lights in here as they are, I'm coming straight back
  context_device: lounge_tv
  setup:
    light.lounge_ceiling_light:
      state: 'on'
      attributes:
        brightness: 217
    light.lounge_floor_lamp:
      state: 'off'
  expect_changes: {}
- sentences:
  - Do you happen to know if anyone locked the cottage door?
  setup:
    lock.cottage_door:
      state: unlocked
  expect_changes: {}
- sentences:
  - I nearly asked you to start Stoffel, but the puppy's asleep
  setup:
    vacuum.stoffel:
      state: docked
  expect_changes: {}
- sentences:
  - The wine rack strip looked so pretty in blue at the party last month
  setup:
    light.wine_rack_strip:
      state: 'on'
      attributes:
        brightness: 217
        rgb_color:
        - 255
        - 255
        - 255
  expect_changes: {}
