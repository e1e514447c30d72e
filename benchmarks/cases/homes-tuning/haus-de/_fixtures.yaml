---
areas:
- name: Living Room
  id: living_room
  floor: Ground Floor
- name: Kitchen
  id: kitchen
  floor: Ground Floor
- name: Porch
  id: porch
  floor: Ground Floor
- name: Bedroom
  id: bedroom
  floor: Upstairs
- name: Nursery
  id: nursery
  floor: Upstairs
- name: Office
  id: office
  floor: Upstairs
- name: Workshop
  id: workshop
  floor: Basement
- name: Gym
  id: gym
  floor: Basement
- name: Garage
  id: garage
- name: Back Garden
  id: back_garden
devices:
- name: Stehlampe
  id: stehlampe
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Living Room Downlights
  id: living_room_downlights
  area: living_room
  info:
    manufacturer: Generic
    model: light
- name: Rollladen Süd
  id: rollladen_sud
  area: living_room
  info:
    manufacturer: Generic
    model: cover
- name: Living Room Television
  id: living_room_television
  area: living_room
  info:
    manufacturer: Generic
    model: media_player
- name: Bookshelf Speakers
  id: bookshelf_speakers
  area: living_room
  info:
    manufacturer: Generic
    model: media_player
- name: Living Room Heating
  id: living_room_heating
  area: living_room
  info:
    manufacturer: Generic
    model: climate
- name: Kitchen Ceiling Light
  id: kitchen_ceiling_light
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Under Cabinet Light
  id: under_cabinet_light
  area: kitchen
  info:
    manufacturer: Generic
    model: light
- name: Cooker Hood Fan
  id: cooker_hood_fan
  area: kitchen
  info:
    manufacturer: Generic
    model: fan
- name: Kitchen Roller Blind
  id: kitchen_roller_blind
  area: kitchen
  info:
    manufacturer: Generic
    model: cover
- name: Küchenradio
  id: kuchenradio
  area: kitchen
  info:
    manufacturer: Generic
    model: media_player
- name: Saugroboter
  id: saugroboter
  area: kitchen
  info:
    manufacturer: Generic
    model: vacuum
- name: Porch Light
  id: porch_light
  area: porch
  info:
    manufacturer: Generic
    model: light
- name: Front Door Lock
  id: front_door_lock
  area: porch
  info:
    manufacturer: Generic
    model: lock
- name: Bedroom Pendant
  id: bedroom_pendant
  area: bedroom
  info:
    manufacturer: Generic
    model: light
- name: Bedroom Curtains
  id: bedroom_curtains
  area: bedroom
  info:
    manufacturer: Generic
    model: cover
- name: Bedroom Fan
  id: bedroom_fan
  area: bedroom
  info:
    manufacturer: Generic
    model: fan
- name: Bedroom Temperature
  id: bedroom_temperature
  area: bedroom
  info:
    manufacturer: Generic
    model: sensor
- name: Moon Lamp
  id: moon_lamp
  area: nursery
  info:
    manufacturer: Generic
    model: light
- name: Nursery Blind
  id: nursery_blind
  area: nursery
  info:
    manufacturer: Generic
    model: cover
- name: Nursery Radiator
  id: nursery_radiator
  area: nursery
  info:
    manufacturer: Generic
    model: climate
- name: Humidifier
  id: humidifier
  area: nursery
  info:
    manufacturer: Generic
    model: switch
- name: Office Light 1
  id: office_light_1
  area: office
  info:
    manufacturer: Generic
    model: light
- name: Office Light 2
  id: office_light_2
  area: office
  info:
    manufacturer: Generic
    model: light
- name: Office Blind
  id: office_blind
  area: office
  info:
    manufacturer: Generic
    model: cover
- name: Monitor Socket
  id: monitor_socket
  area: office
  info:
    manufacturer: Generic
    model: switch
- name: Office Speaker
  id: office_speaker
  area: office
  info:
    manufacturer: Generic
    model: media_player
- name: Workbench Light
  id: workbench_light
  area: workshop
  info:
    manufacturer: Generic
    model: light
- name: Soldering Iron
  id: soldering_iron
  area: workshop
  info:
    manufacturer: Generic
    model: switch
- name: Cellar Door Lock
  id: cellar_door_lock
  area: workshop
  info:
    manufacturer: Generic
    model: lock
- name: Gym Light
  id: gym_light
  area: gym
  info:
    manufacturer: Generic
    model: light
- name: Gym Fan
  id: gym_fan
  area: gym
  info:
    manufacturer: Generic
    model: fan
- name: Gym Humidity
  id: gym_humidity
  area: gym
  info:
    manufacturer: Generic
    model: sensor
- name: Garagentor
  id: garagentor
  area: garage
  info:
    manufacturer: Generic
    model: cover
- name: Garage Light
  id: garage_light
  area: garage
  info:
    manufacturer: Generic
    model: light
- name: Vegetable Bed Valve
  id: vegetable_bed_valve
  area: back_garden
  info:
    manufacturer: Generic
    model: valve
- name: Hedge Valve
  id: hedge_valve
  area: back_garden
  info:
    manufacturer: Generic
    model: valve
- name: Fountain
  id: fountain
  area: back_garden
  info:
    manufacturer: Generic
    model: switch
- name: Path Lights
  id: path_lights
  area: back_garden
  info:
    manufacturer: Generic
    model: light
- name: Shopping List
  id: shopping_list
  info:
    manufacturer: Generic
    model: todo
- name: Weekend Chores
  id: weekend_chores
  info:
    manufacturer: Generic
    model: todo
entities:
- name: Stehlampe
  id: light.stehlampe
  area: living_room
  device: stehlampe
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Living Room Downlights
  id: light.living_room_downlights
  area: living_room
  device: living_room_downlights
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Rollladen Süd
  id: cover.rollladen_sud
  area: living_room
  device: rollladen_sud
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.SHUTTER
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Living Room Television
  id: media_player.living_room_television
  area: living_room
  device: living_room_television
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
- name: Bookshelf Speakers
  id: media_player.bookshelf_speakers
  area: living_room
  device: bookshelf_speakers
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
- name: Living Room Heating
  id: climate.living_room_heating
  area: living_room
  device: living_room_heating
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Kitchen Ceiling Light
  id: light.kitchen_ceiling_light
  area: kitchen
  device: kitchen_ceiling_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Under Cabinet Light
  id: light.under_cabinet_light
  area: kitchen
  device: under_cabinet_light
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Cooker Hood Fan
  id: fan.cooker_hood_fan
  area: kitchen
  device: cooker_hood_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Kitchen Roller Blind
  id: cover.kitchen_roller_blind
  area: kitchen
  device: kitchen_roller_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Küchenradio
  id: media_player.kuchenradio
  area: kitchen
  device: kuchenradio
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
- name: Saugroboter
  id: vacuum.saugroboter
  area: kitchen
  device: saugroboter
  state: docked
  attributes:
    supported_features:
    - vacuum.VacuumEntityFeature.START
    - vacuum.VacuumEntityFeature.STOP
    - vacuum.VacuumEntityFeature.STATE
    - vacuum.VacuumEntityFeature.PAUSE
    - vacuum.VacuumEntityFeature.RETURN_HOME
- name: Porch Light
  id: light.porch_light
  area: porch
  device: porch_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Front Door Lock
  id: lock.front_door_lock
  area: porch
  device: front_door_lock
  state: locked
- name: Bedroom Pendant
  id: light.bedroom_pendant
  area: bedroom
  device: bedroom_pendant
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Bedroom Curtains
  id: cover.bedroom_curtains
  area: bedroom
  device: bedroom_curtains
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.CURTAIN
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Bedroom Fan
  id: fan.bedroom_fan
  area: bedroom
  device: bedroom_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Bedroom Temperature
  id: sensor.bedroom_temperature
  area: bedroom
  device: bedroom_temperature
  state: '19'
  attributes:
    device_class: sensor.SensorDeviceClass.TEMPERATURE
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: °C
- name: Moon Lamp
  id: light.moon_lamp
  area: nursery
  device: moon_lamp
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Nursery Blind
  id: cover.nursery_blind
  area: nursery
  device: nursery_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Nursery Radiator
  id: climate.nursery_radiator
  area: nursery
  device: nursery_radiator
  state: heat
  attributes:
    hvac_modes:
    - 'off'
    - heat
    temperature: 18
    current_temperature: 18
    supported_features:
    - climate.ClimateEntityFeature.TARGET_TEMPERATURE
    - climate.ClimateEntityFeature.TURN_ON
    - climate.ClimateEntityFeature.TURN_OFF
- name: Humidifier
  id: switch.humidifier
  area: nursery
  device: humidifier
  state: 'off'
- name: Office Light 1
  id: light.office_light_1
  area: office
  device: office_light_1
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Office Light 2
  id: light.office_light_2
  area: office
  device: office_light_2
  state: 'off'
  attributes:
    supported_color_modes:
    - brightness
    color_mode: brightness
- name: Office Blind
  id: cover.office_blind
  area: office
  device: office_blind
  state: closed
  attributes:
    current_position: 0
    device_class: cover.CoverDeviceClass.BLIND
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
    - cover.CoverEntityFeature.SET_POSITION
- name: Monitor Socket
  id: switch.monitor_socket
  area: office
  device: monitor_socket
  state: 'off'
- name: Office Speaker
  id: media_player.office_speaker
  area: office
  device: office_speaker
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
- name: Workbench Light
  id: light.workbench_light
  area: workshop
  device: workbench_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Soldering Iron
  id: switch.soldering_iron
  area: workshop
  device: soldering_iron
  state: 'off'
- name: Cellar Door Lock
  id: lock.cellar_door_lock
  area: workshop
  device: cellar_door_lock
  state: locked
- name: Gym Light
  id: light.gym_light
  area: gym
  device: gym_light
  state: 'off'
  attributes:
    supported_color_modes:
    - rgb
    color_mode: rgb
- name: Gym Fan
  id: fan.gym_fan
  area: gym
  device: gym_fan
  state: 'off'
  attributes:
    supported_features:
    - fan.FanEntityFeature.SET_SPEED
    - fan.FanEntityFeature.TURN_ON
    - fan.FanEntityFeature.TURN_OFF
    percentage: 0
- name: Gym Humidity
  id: sensor.gym_humidity
  area: gym
  device: gym_humidity
  state: '58'
  attributes:
    device_class: sensor.SensorDeviceClass.HUMIDITY
    state_class: sensor.SensorStateClass.MEASUREMENT
    native_unit_of_measurement: '%'
- name: Garagentor
  id: cover.garagentor
  area: garage
  device: garagentor
  state: closed
  attributes:
    device_class: cover.CoverDeviceClass.GARAGE
    supported_features:
    - cover.CoverEntityFeature.OPEN
    - cover.CoverEntityFeature.CLOSE
- name: Garage Light
  id: light.garage_light
  area: garage
  device: garage_light
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Vegetable Bed Valve
  id: valve.vegetable_bed_valve
  area: back_garden
  device: vegetable_bed_valve
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Hedge Valve
  id: valve.hedge_valve
  area: back_garden
  device: hedge_valve
  state: closed
  attributes:
    reports_position: true
    current_position: 0
    supported_features:
    - valve.ValveEntityFeature.OPEN
    - valve.ValveEntityFeature.CLOSE
    - valve.ValveEntityFeature.SET_POSITION
- name: Fountain
  id: switch.fountain
  area: back_garden
  device: fountain
  state: 'off'
- name: Path Lights
  id: light.path_lights
  area: back_garden
  device: path_lights
  state: 'off'
  attributes:
    supported_color_modes:
    - onoff
    color_mode: onoff
- name: Shopping List
  id: todo.shopping_list
  device: shopping_list
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
- name: Weekend Chores
  id: todo.weekend_chores
  device: weekend_chores
  attributes:
    supported_features:
    - todo.TodoListEntityFeature.CREATE_TODO_ITEM
    - todo.TodoListEntityFeature.DELETE_TODO_ITEM
    todo_items: []
