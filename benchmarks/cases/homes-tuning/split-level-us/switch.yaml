---
category: switch
tests:
- sentences:
  - We've got ice dams starting, better fire up the heat tape on the roof
  setup:
    switch.roof_de_icing_cable:
      state: 'off'
  expect_changes:
    switch.roof_de_icing_cable:
      state: 'on'
- sentences:
  - The bedroom air is so dry I'm getting nosebleeds, put some moisture in it
  setup:
    switch.humidifier:
      state: 'off'
  expect_changes:
    switch.humidifier:
      state: 'on'
- sentences:
  - Turn the coffee maker off, please
  setup:
    switch.coffee_maker:
      state: 'on'
    switch.humidifier:
      state: 'on'
  expect_changes:
    switch.coffee_maker:
      state: 'off'
