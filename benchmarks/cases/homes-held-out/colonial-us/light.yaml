---
category: light
tests:
- sentences:
  - I can't read the labels on the cans, it's pitch black in the pantry
  setup:
    light.pantry_light:
      state: 'off'
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.pantry_light:
      state: 'on'
  ignore_changes:
    light.pantry_light:
    - color_mode
    - brightness
- sentences:
  - We're sitting down to dinner, so soften the fixture over the dining room table to forty percent
  setup:
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 255
    light.china_cabinet_light:
      state: 'off'
    light.pool_table_light:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 102
  ignore_changes:
    light.chandelier:
    - color_mode
- sentences:
  - Nora's still practicing, so leave the piano lamp, but every other light on the first floor can go off
  setup:
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.mantel_lights:
      state: 'on'
      attributes:
        brightness: 200
    light.hall_lantern:
      state: 'on'
      attributes:
        brightness: 200
    light.chandelier:
      state: 'on'
      attributes:
        brightness: 200
    light.pantry_light:
      state: 'on'
    light.nightstand_lamp:
      state: 'on'
      attributes:
        brightness: 200
    light.lamppost:
      state: 'on'
  expect_changes:
    light.mantel_lights:
      state: 'off'
    light.hall_lantern:
      state: 'off'
    light.chandelier:
      state: 'off'
    light.pantry_light:
      state: 'off'
  ignore_changes:
    light.mantel_lights:
    - color_mode
    - brightness
    light.hall_lantern:
    - color_mode
    - brightness
    light.chandelier:
    - color_mode
    - brightness
    light.pantry_light:
    - color_mode
    - brightness
- sentences:
  - Abigail's over her red phase and says it's all about blue now, so change her lamp to match
  setup:
    light.moon_lamp:
      state: 'on'
      attributes:
        brightness: 200
        rgb_color:
        - 255
        - 0
        - 0
    light.night_light:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.moon_lamp:
      state: 'on'
      attributes:
        rgb_color:
        - 0
        - 0
        - 255
  ignore_changes:
    light.moon_lamp:
    - color_mode
    - brightness
    - hs_color
    - xy_color
    - color_temp
    - color_temp_kelvin
- sentences:
  - Everybody's come up from the cellar, no sense burning the lights down there
  setup:
    light.pool_table_light:
      state: 'on'
      attributes:
        brightness: 200
    light.workbench_light:
      state: 'on'
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 200
  expect_changes:
    light.pool_table_light:
      state: 'off'
    light.workbench_light:
      state: 'off'
  ignore_changes:
    light.pool_table_light:
    - color_mode
    - brightness
    light.workbench_light:
    - color_mode
    - brightness
- sentences:
  - The print on these tax forms is tiny, give me everything this lamp has got
  context_device: bookshelf_speaker
  setup:
    light.bankers_lamp:
      state: 'on'
      attributes:
        brightness: 80
    light.piano_lamp:
      state: 'on'
      attributes:
        brightness: 80
  expect_changes:
    light.bankers_lamp:
      state: 'on'
      attributes:
        brightness: 255
  ignore_changes:
    light.bankers_lamp:
    - color_mode
- sentences:
  - Turn on the lamppost
  setup:
    light.lamppost:
      state: 'off'
  expect_changes:
    light.lamppost:
      state: 'on'
  ignore_changes:
    light.lamppost:
    - color_mode
    - brightness
- sentences:
  - Set the island pendants to 80 percent
  setup:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 90
  expect_changes:
    light.island_pendants:
      state: 'on'
      attributes:
        brightness: 204
  ignore_changes:
    light.island_pendants:
    - color_mode
