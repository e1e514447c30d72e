---
areas:
- name: Front Verandah
  id: front_verandah
  floor: Upstairs
- name: Hallway
  id: hallway
  floor: Upstairs
- name: Lounge
  id: lounge
  floor: Upstairs
- name: Kitchen
  id: kitchen
  floor: Upstairs
- name: Main Bedroom
  id: main_bedroom
  floor: Upstairs
- name: Matilda's Room
  id: matildas_room
  floor: Upstairs
- name: Sleepout
  id: sleepout
  floor: Upstairs
- name: Rumpus Room
  id: rumpus_room
  floor: Downstairs
- name: Laundry
  id: laundry
  floor: Downstairs
- name: Carport
  id: carport
- name: Back Garden
  id: back_garden
devices:
- name: Verandah Lantern
  id: verandah_lantern
  area: front_verandah
  info:
    manufacturer: Generic
    model: light
- name: Verandah Fan
  id: verandah_fan
  area: front_verandah
  info:
    manufacturer: Generic
    model: fan
- name: East Verandah Blind
  id: east_verandah_blind
  area: front_verandah
  info:
    manufacturer: Generic
    model: cover
- name: West Verandah Blind
  id: west_verandah_blind
  area: front_verandah
  info:
    manufacturer: Generic
    model: cover
- name: Verandah Speaker
  id: verandah_speaker
  area: front_verandah
  info:
    manufacturer: Generic
    model: media_player
- name: Leadlight Pendant
  id: leadlight_pendant
  area: hallway
  info:
    manufacturer: Generic
    model: light
- name: Front Door
  id: front_door
  area: hallway
  info:
    manufacturer: Generic
    model: lock
- name: Lounge Chandelier
  id: lounge_chandelier
  area: lounge
  info:
    manufacturer: Generic
    model: light
- name: Piano Lamp
  id: piano_lamp
  area: lounge
  info:
    manufacturer: Generic
    model: light
- name: Lounge TV
  id: lounge_tv
  area: lounge
  info:
    manufacturer: Generic
    model: media_player
- name: Lounge Aircon
  id: lounge_aircon
  area: lounge
  info:
    manufacturer: Generic
    model: climate
- name: Lounge Fan
  id: lounge_fan
  area: lounge
  info:
    manufacturer: Generic
    model: fan
- name: Bay Window Curtains
  id: bay_window_curtains
  area: lounge
  info:
    manufacturer: Generic
    model: cover
- name: Dusty
  id: dusty
  area: lounge
  info:
    manufacturer: Generic
    model: vacuum
- name: Kitchen Downlights
  id: kitchen_downlights
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Pantry Light
  id: pantry_light
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Espresso Machine
  id: espresso_machine
  area: kitchen
  info:
    manufacturer: Generic
    model: switch
- name: Kitchen Radio
  id: kitchen_radio
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Bedside Lamps
  id: bedside_lamps
  area: main_bedroom
  info:
    manufacturer: Generic
    model: light
- name: Main Bedroom Aircon
  id: main_bedroom_aircon
  area: main_bedroom
  info:
    manufacturer: Generic
    model: climate
- name: Main Bedroom Curtains
  id: main_bedroom_curtains
  area: main_bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Koala Night Light
  id: koala_night_light
  area: matildas_room
  info:
    manufacturer: Generic
    model: light
- name: Matilda's Fan
  id: matildas_fan
  area: matildas_room
  info:
    manufacturer: Generic
    model: fan
- name: Sleepout Light
  id: sleepout_light
  area: sleepout
  info:
    manufacturer: Generic
    model: light
- name: Sleepout Louvres
  id: sleepout_louvres
  area: sleepout
  info:
    manufacturer: Generic
    model: binary_sensor
- name: Sleepout Temperature
  id: sleepout_temperature
  area: sleepout
  info:
    manufacturer: Generic
    model: sensor
- name: Bar Strip
  id: bar_strip
  area: rumpus_room
  info:
    manufacturer: Generic
    model: light
- name: Pool Table Light
  id: pool_table_light
  area: rumpus_room
  info:
    manufacturer: Generic
    model: light
- name: Rumpus Speaker
  id: rumpus_speaker
  area: rumpus_room
  info:
    manufacturer: Generic
    model: media_player
- name: Beer Fridge
  id: beer_fridge
  area: rumpus_room
  info:
    manufacturer: Generic
    model: switch
- name: Bluey
  id: bluey
  area: rumpus_room
  info:
    manufacturer: Generic
    model: vacuum
- name: Laundry Fluoro
  id: laundry_fluoro
  area: laundry
  info:
    manufacturer: Generic
    model: light
- name: Dehumidifier
  id: dehumidifier
  area: laundry
  info:
    manufacturer: Generic
    model: switch
- name: Laundry Door
  id: laundry_door
  area: laundry
  info:
    manufacturer: Generic
    model: lock
- name: Carport Light
  id: carport_light
  area: carport
  info:
    manufacturer: Generic
    model: light
- name: Roller Door
  id: roller_door
  area: carport
  info:
    manufacturer: Generic
    model: cover
- name: Mango Tree Fairy Lights
  id: mango_tree_fairy_lights
  area: back_garden
  info:
    manufacturer: Generic
    model: light
- name: Mosquito Zapper
  id: mosquito_zapper
  area: back_garden
  info:
    manufacturer: Generic
    model: switch
- name: Veggie Patch Tap
  id: veggie_patch_tap
  area: back_garden
  info:
    manufacturer: Generic
    model: valve
- name: Fernery Misters
  id: fernery_misters
  area: back_garden
  info:
    manufacturer: Generic
    model: valve
- name: Woolies List
  id: woolies_list
  info:
    manufacturer: Generic
    model: todo
- name: Bunnings List
  id: bunnings_list
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Verandah Lantern
  id: light.verandah_lantern
  area: front_verandah
  device: verandah_lantern
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Verandah Fan
  id: fan.verandah_fan
  area: front_verandah
  device: verandah_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: East Verandah Blind
  id: cover.east_verandah_blind
  area: front_verandah
  device: east_verandah_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: West Verandah Blind
  id: cover.west_verandah_blind
  area: front_verandah
  device: west_verandah_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Verandah Speaker
  id: media_player.verandah_speaker
  area: front_verandah
  device: verandah_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Leadlight Pendant
  id: light.leadlight_pendant
  area: hallway
  device: leadlight_pendant
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Front Door
  id: lock.front_door
  area: hallway
  device: front_door
  state: locked
- name: Lounge Chandelier
  id: light.lounge_chandelier
  area: lounge
  device: lounge_chandelier
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Piano Lamp
  id: light.piano_lamp
  area: lounge
  device: piano_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Lounge TV
  id: media_player.lounge_tv
  area: lounge
  device: lounge_tv
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.TV
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Lounge Aircon
  id: climate.lounge_aircon
  area: lounge
  device: lounge_aircon
  state: cool
  attributes:
    hvac_modes:
    - 'off'
    - cool
    - heat
    temperature: 25
    current_temperature: 27
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Lounge Fan
  id: fan.lounge_fan
  area: lounge
  device: lounge_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Bay Window Curtains
  id: cover.bay_window_curtains
  area: lounge
  device: bay_window_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Dusty
  id: vacuum.dusty
  area: lounge
  device: dusty
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Kitchen Downlights
  id: light.kitchen_downlights
  area: kitchen
  device: kitchen_downlights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Pantry Light
  id: light.pantry_light
  area: kitchen
  device: pantry_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Espresso Machine
  id: switch.espresso_machine
  area: kitchen
  device: espresso_machine
  state: 'off'
- name: Kitchen Radio
  id: media_player.kitchen_radio
  area: kitchen
  device: kitchen_radio
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Bedside Lamps
  id: light.bedside_lamps
  area: main_bedroom
  device: bedside_lamps
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Main Bedroom Aircon
  id: climate.main_bedroom_aircon
  area: main_bedroom
  device: main_bedroom_aircon
  state: cool
  attributes:
    hvac_modes:
    - 'off'
    - cool
    - heat
    temperature: 25
    current_temperature: 27
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Main Bedroom Curtains
  id: cover.main_bedroom_curtains
  area: main_bedroom
  device: main_bedroom_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Koala Night Light
  id: light.koala_night_light
  area: matildas_room
  device: koala_night_light
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Matilda's Fan
  id: fan.matildas_fan
  area: matildas_room
  device: matildas_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Sleepout Light
  id: light.sleepout_light
  area: sleepout
  device: sleepout_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Sleepout Louvres
  id: binary_sensor.sleepout_louvres
  area: sleepout
  device: sleepout_louvres
  state: false
  attributes:
    device_class: binary_sensor.BinarySensorDeviceClass.WINDOW
- name: Sleepout Temperature
  id: sensor.sleepout_temperature
  area: sleepout
  device: sleepout_temperature
  state: '31'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Bar Strip
  id: light.bar_strip
  area: rumpus_room
  device: bar_strip
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Pool Table Light
  id: light.pool_table_light
  area: rumpus_room
  device: pool_table_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Rumpus Speaker
  id: media_player.rumpus_speaker
  area: rumpus_room
  device: rumpus_speaker
  state: 'off'
  attributes:
    device_class: media_player.MediaPlayerDeviceClass.SPEAKER
    volume_level: 0.45
    supported_features:
    - media_player.MediaPlayerEntityFeature.PLAY
    - media_player.MediaPlayerEntityFeature.PAUSE
    - media_player.MediaPlayerEntityFeature.STOP
    - media_player.MediaPlayerEntityFeature.VOLUME_STEP
    - media_player.MediaPlayerEntityFeature.VOLUME_MUTE
    - media_player.MediaPlayerEntityFeature.VOLUME_SET
    - media_player.MediaPlayerEntityFeature.TURN_ON
    - media_player.MediaPlayerEntityFeature.TURN_OFF
    - media_player.MediaPlayerEntityFeature.NEXT_TRACK
    - media_player.MediaPlayerEntityFeature.PREVIOUS_TRACK
- name: Beer Fridge
  id: switch.beer_fridge
  area: rumpus_room
  device: beer_fridge
  state: 'off'
- name: Bluey
  id: vacuum.bluey
  area: rumpus_room
  device: bluey
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Laundry Fluoro
  id: light.laundry_fluoro
  area: laundry
  device: laundry_fluoro
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Dehumidifier
  id: switch.dehumidifier
  area: laundry
  device: dehumidifier
  state: 'off'
- name: Laundry Door
  id: lock.laundry_door
  area: laundry
  device: laundry_door
  state: locked
- name: Carport Light
  id: light.carport_light
  area: carport
  device: carport_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Roller Door
  id: cover.roller_door
  area: carport
  device: roller_door
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Mango Tree Fairy Lights
  id: light.mango_tree_fairy_lights
  area: back_garden
  device: mango_tree_fairy_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Mosquito Zapper
  id: switch.mosquito_zapper
  area: back_garden
  device: mosquito_zapper
  state: 'off'
- name: Veggie Patch Tap
  id: valve.veggie_patch_tap
  area: back_garden
  device: veggie_patch_tap
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Fernery Misters
  id: valve.fernery_misters
  area: back_garden
  device: fernery_misters
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Woolies List
  id: todo.woolies_list
  device: woolies_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Bunnings List
  id: todo.bunnings_list
  device: bunnings_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
