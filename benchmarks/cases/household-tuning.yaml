- kind: nothing
  say: ['Paris is on my bucket list, always has been']
- kind: unavailable
  say: [do I need a brolly today]
  expect:
    reply: [set up]
- kind: calculate
  say: [2 to the power of 12]
  expect:
    reply: ['4,?096']
- kind: lists
  say: [2 pints of milk on the shopping please]
  expect:
    lists:
      shopping: [milk]
- kind: nothing
  say: [my mom always used to say add a pinch of salt to everything]
- kind: lists
  say: [could we get salt and vinegar crisps on the shopping list]
  expect:
    lists:
      shopping: [salt and vinegar crisps]
- kind: multi
  say: [add lemons to the shopping list and remind me to call Dad at 7pm]
  expect:
    lists:
      shopping: [lemons]
    reminders:
    - {text: dad, at: '2027-03-10 19:00'}
- kind: nothing
  say: [my sister put wine on her shopping list three times lol]
- kind: nothing
  given:
    lists:
      shopping: [milk]
  say: [don't add chocolate to the shopping list]
- kind: lists
  say: ['packing list: passport, sun cream, flip flops']
  expect:
    lists:
      packing: [passport, sun cream, flip flops]
- kind: followup
  given:
    lists:
      shopping: [peas, tuna]
  say: [wipe the shopping list, 'oops no, undo that']
  expect:
    lists:
      shopping: [peas, tuna]
- kind: reminders
  say: [uh set a twenty five minute timer for the rice]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:25'}
- kind: nothing
  given:
    lists:
      todo: [wash the car]
  say: [please do not clear the to do list]
- kind: unavailable
  say: ['any new emails for me?']
  expect:
    reply: [set up]
- kind: memory
  given:
    memories: [my bike is in the basement]
  say: ['delete the note about my bike, I sold it', 'yes']
  expect:
    memories: []
- kind: reminders
  say: [start a 10 min timer, stop the timer]
  expect:
    reminders: []
- kind: memory
  say: [make a note that my locker number is 214]
  expect:
    memories: ['214']
- kind: lists
  given:
    lists:
      shopping: [garlic, ginger]
  say: ['did I already put garlic on the shopping list?']
  expect:
    reply: [yes|garlic]
- kind: lists
  say: [put clean the gutters on my to-do list]
  expect:
    lists:
      todo: [gutters]
- kind: followup
  say: [what's 48 plus 27, now double it]
  expect:
    reply: [\b150\b]
- kind: lists
  given:
    lists:
      packing: [socks, charger]
      shopping: [eggs]
  say: [clear my packing list]
  expect:
    lists:
      packing: []
      shopping: [eggs]
- kind: lists
  given:
    lists:
      shopping: [tea, coffee, sugar]
  say: [take coffee off the grocery list]
  expect:
    lists:
      shopping: [tea, sugar]
- kind: reminders
  given:
    reminders:
    - {text: call the plumber, at: '2027-03-11 09:00'}
    - {text: return library books, at: '2027-03-12 16:00'}
  say: [cancel the plumber reminder]
  expect:
    reminders:
    - {text: library, at: '2027-03-12 16:00'}
- kind: calculate
  say: [how many km is 26 miles]
  expect:
    reply: [41\.8|\b42\b]
- kind: reminders
  say: ['hey could you remind me tomorrow at 8:30 am to take the recycling out']
  expect:
    reminders:
    - {text: recycling, at: '2027-03-11 08:30'}
- kind: memory
  given:
    memories: [bin day is Tuesday, Anna loves lilies]
  say: ['what have I asked you to remember?']
  expect:
    reply: [tuesday, lilies]
- kind: reminders
  say: [in 45 mins remind me to move the laundry]
  expect:
    reminders:
    - {text: laundry, at: '2027-03-10 10:45'}
- kind: reminders
  say: [remind me to ring mum at 6pm]
  expect:
    reminders:
    - {text: mum, at: '2027-03-10 18:00'}
- kind: calculate
  say: [what time is it in Tokyo right now]
  expect:
    reply: [tokyo, '\d:00|\d ?[ap]m']
- kind: nothing
  say: ['no reminder for the 4pm meeting thanks, I''ll manage']
- kind: reminders
  say: [remind me to email the landlord, tomorrow at 11am]
  expect:
    reminders:
    - {text: landlord, at: '2027-03-11 11:00'}
- kind: followup
  say: [remind me at 5pm to feed the cat, make that 6]
  expect:
    reminders:
    - {text: cat, at: '2027-03-10 18:00'}
- kind: nothing
  say: ['are you able to set timers?']
- kind: nothing
  given:
    lists:
      shopping: [eggs, ham]
  say: [if I asked you to delete my shopping list could I get it back]
- kind: nothing
  say: [I almost bought a kayak last weekend]
- kind: reminders
  say: [reminder 9 tonight lock the shed]
  expect:
    reminders:
    - {text: shed, at: '2027-03-10 21:00'}
- kind: followup
  say: [add goggles to the swimming list, oh a towel too]
  expect:
    lists:
      swimming: [goggles, towel]
- kind: reminders
  say: [don't let me forget the dentist on Friday at 2pm]
  expect:
    reminders:
    - {text: dentist, at: '2027-03-12 14:00'}
- kind: nothing
  given:
    reminders:
    - {text: call the vet, at: '2027-03-11 09:00'}
  say: [I don't want you to cancel the vet reminder]
- kind: reminders
  say: [timer 12 minutes]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:12'}
- kind: calculate
  say: [how many days till April 1st]
  expect:
    reply: [\b22\b]
- kind: calculate
  say: ['11 stone in kilos?']
  expect:
    reply: ['69\.[89]|\b70\b']
- kind: lists
  given:
    lists:
      todo: [fix the gate, call the bank]
  say: [read me my to dos]
  expect:
    reply: [gate, bank]
- kind: nothing
  say: [how many lists can you keep track of]
- kind: memory
  say: ['just so you know for later, Priya is allergic to cashews']
  expect:
    memories: [cashews]
- kind: memory
  given:
    memories: [the spare key is in the garage, bin day is Monday]
  say: [forget what I told you about the spare key, 'yes']
  expect:
    memories: [bin day]
- kind: followup
  given:
    lists:
      hardware: [screws, wood glue, sandpaper]
  say: [show the hardware list, remove the second one]
  expect:
    lists:
      hardware: [screws, sandpaper]
- kind: nothing
  say: [we've got plenty of eggs so no need to buy any]
- kind: memory
  say: [pls remember grandads birthday is 9 June]
  expect:
    memories: [birthday]
- kind: unavailable
  say: [turn off the kitchen lights]
  expect:
    reply: [set up]
- kind: lists
  given:
    lists:
      shopping: [ham, cheddar]
  say: [swap the cheddar for mozzarella on the shopping list]
  expect:
    lists:
      shopping: [ham, mozzarella]
- kind: memory
  given:
    memories: [the passports are in the filing cabinet, the dog weighs 14 kg]
  say: [where did I put the passports]
  expect:
    reply: [filing cabinet]
- kind: lists
  given:
    lists:
      shopping: [limes]
  say: [throw paper towels on the Costco list for me would ya]
  expect:
    lists:
      costco: [paper towels]
      shopping: [limes]
- kind: lists
  given:
    lists:
      shopping: [nappies, squash]
  say: ['right I''m at Tesco, what do we need to get']
  expect:
    reply: [nappies, squash]
- kind: memory
  given:
    memories: [the spare key is under the blue pot]
  say: [keep in mind the furnace filter size is 16x25]
  expect:
    memories: [furnace filter, blue pot]
- kind: nothing
  say: ['remember when we all went to Cornwall? good times']
- kind: lists
  given:
    lists:
      shopping: [milk, bread, jam]
  say: [tick off the bread]
  expect:
    lists:
      shopping: [milk, jam]
- kind: lists
  given:
    lists:
      shopping: [milk]
  say: [ad bananas to shoping list]
  expect:
    lists:
      shopping: [milk, bananas]
- kind: memory
  say: [remember that the stopcock is behind the washing machine]
  expect:
    memories: [stopcock]
- kind: reminders
  given:
    reminders:
    - {text: haircut, at: '2027-03-13 11:00'}
  say: ['when''s my haircut reminder set for?']
  expect:
    reply: ['11(:00| ?am)']
- kind: calculate
  say: [have you got the time]
  expect:
    reply: ['10:00|10 ?am|ten o']
- kind: calculate
  say: [whats 17 times 23]
  expect:
    reply: [\b391\b]
- kind: nothing
  say: [I hate going shopping on Saturdays]
- kind: multi
  say: [put stamps on the shopping list and book MOT on the to do list]
  expect:
    lists:
      shopping: [stamps]
      todo: [mot]
- kind: reminders
  given:
    reminders:
    - {text: order the cake, at: '2027-03-11 12:00'}
  say: [no need to remind me about the cake any more]
  expect:
    reminders: []
- kind: calculate
  say: ['average of 12, 19, 23 and 30']
  expect:
    reply: [\b21\b]
- kind: nothing
  say: [do your reminders work when my phone is off]
- kind: multi
  given:
    lists:
      shopping: [milk, bread]
  say: [cross off milk and add cream]
  expect:
    lists:
      shopping: [bread, cream]
- kind: memory
  say: [can you remember I parked on level 3 row F]
  expect:
    memories: [level 3]
- kind: unavailable
  say: [play some Fleetwood Mac]
  expect:
    reply: [set up]
- kind: nothing
  given:
    memories: [my glasses are in the top drawer]
  say: [I'd forget my own head if it wasn't screwed on]
- kind: calculate
  say: [erm what's three quarters of two hundred and forty]
  expect:
    reply: [\b180\b]
- kind: reminders
  say: [remnd me to defrost the chicken at noon]
  expect:
    reminders:
    - {text: chicken, at: '2027-03-10 12:00'}
- kind: calculate
  say: ['a jacket is 80 dollars with 35 percent off, what do I pay']
  expect:
    reply: [\b52\b]
- kind: multi
  say: [set a timer for 5 minutes and tell me what 14 x 6 is]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:05'}
    reply: [\b84\b]
- kind: calculate
  say: [(84+36)/8]
  expect:
    reply: [\b15\b]
- kind: reminders
  say: ['set a reminder for March 22nd at 9am, renew car insurance']
  expect:
    reminders:
    - {text: insurance, at: '2027-03-22 09:00'}
- kind: nothing
  given:
    memories: [the fuse box is in the hall]
  say: [what would happen if I said forget everything]
- kind: lists
  say: ['add carrots, celery and red onions to my grocery list']
  expect:
    lists:
      shopping: [carrots, celery, red onions]
- kind: followup
  say: [put oats on the shopping list, and honey]
  expect:
    lists:
      shopping: [oats, honey]
- kind: multi
  say: ['remember the babysitter''s name is Chloe, also add popcorn to the groceries']
  expect:
    memories: [chloe]
    lists:
      shopping: [popcorn]
- kind: lists
  given:
    lists:
      shopping: [rice]
  say: [we're out of dish soap]
  expect:
    lists:
      shopping: [rice, dish soap]
- kind: nothing
  say: [Dave reminded me to pay the window cleaner yesterday]
- kind: reminders
  say: [set a timer, eight minutes]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:08'}
- kind: lists
  given:
    lists:
      todo: [mow the lawn, file tax return]
  say: [mark mow the lawn as done]
  expect:
    lists:
      todo: [tax return]
- kind: followup
  say: [timer for 15 minutes please, actually make it 20]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:20'}
- kind: reminders
  say: ['I''ve got to pick up Ella at 3:15 today, can you remind me then']
  expect:
    reminders:
    - {text: ella, at: '2027-03-10 15:15'}
- kind: reminders
  given:
    reminders:
    - {text: call the vet, at: '2027-03-11 09:00'}
    - {text: pay rent, at: '2027-03-15 08:00'}
  say: [what reminders have I got]
  expect:
    reply: [vet, rent]
- kind: nothing
  say: [I set a timer on the oven already]
- kind: lists
  say: [um can you pop some butter on the shopping list]
  expect:
    lists:
      shopping: [butter]
- kind: followup
  say: [add something to my shopping list, tin foil]
  expect:
    lists:
      shopping: [foil]
- kind: calculate
  say: [how much is a 18% tip on $65]
  expect:
    reply: [11\.7]
- kind: memory
  given:
    memories: [Tom's shoe size is 9]
  say: [remind me what Tom's shoe size is]
  expect:
    reply: [\b9\b]
- kind: lists
  say: [I need to buy light bulbs]
  expect:
    lists:
      shopping: [light bulbs]
- kind: calculate
  say: [split 156 quid between 4 of us]
  expect:
    reply: [\b39\b]
- kind: lists
  given:
    lists:
      shopping: [apples, pasta, cheese]
  say: ['got the apples and the cheese, you can cross those off']
  expect:
    lists:
      shopping: [pasta]
- kind: reminders
  say: [give me a nudge at half past four this afternoon about the parcel]
  expect:
    reminders:
    - {text: parcel, at: '2027-03-10 16:30'}
- kind: memory
  given:
    memories: [our plumber is called Marek]
  say: [whats our plumber called again]
  expect:
    reply: [marek]
- kind: multi
  given:
    reminders:
    - {text: go to the gym, at: '2027-03-10 18:00'}
    lists:
      shopping: [spinach]
  say: [cancel my gym reminder then read out the shopping list]
  expect:
    reminders: []
    reply: [spinach]
- kind: calculate
  say: ['the recipe says 350 fahrenheit, what''s that in celsius']
  expect:
    reply: ['176\.[67]|\b177\b']
- kind: calculate
  say: [square root of 729 please]
  expect:
    reply: [\b27\b]
- kind: nothing
  given:
    lists:
      shopping: [butter]
  say: ['leave the butter on the list, I haven''t got it yet']
- kind: calculate
  say: [what's the date 3 weeks from today]
  expect:
    reply: ['31(st)? (of )?mar|mar(ch)? 31|2027-03-31']
- kind: lists
  given:
    lists:
      shopping: [yogurt, granola]
  say: ['we don''t need the yogurt anymore, get rid of it']
  expect:
    lists:
      shopping: [granola]
- kind: reminders
  say: [can I have a timer for an hour and a half please]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 11:30'}
- kind: lists
  say: [start a camping list with a tent and a torch on it]
  expect:
    lists:
      camping: [tent, torch]
- kind: nothing
  say: [that song reminds me of my wedding]
- kind: nothing
  given:
    lists:
      shopping: [rice]
  say: ['thanks, that''s all for now']
- kind: followup
  given:
    lists:
      shopping: [olives]
  say: [add anchovies to groceries, undo]
  expect:
    lists:
      shopping: [olives]
- kind: lists
  given:
    lists:
      shopping: [leeks, flour]
  say: [whats on the shopping list]
  expect:
    reply: [leeks, flour]
- kind: lists
  say: ['bung some teabags on the shopping list, ta']
  expect:
    lists:
      shopping: [teabags]
- kind: unavailable
  say: [what's the forecast looking like for the weekend]
  expect:
    reply: [set up]
- kind: calculate
  say: [if I save 75 a month for 18 months how much is that]
  expect:
    reply: ['1,?350']
- kind: followup
  say: [stick apple juice on the shopping, sorry I meant orange juice]
  expect:
    lists:
      shopping: [orange juice]
- kind: lists
  given:
    lists:
      shopping: [salt]
  say: ['running low on olive oil, better put it on the list']
  expect:
    lists:
      shopping: [salt, olive oil]
- kind: multi
  say: [remind me at 1pm to eat lunch and at 4pm to call Raj]
  expect:
    reminders:
    - {text: lunch, at: '2027-03-10 13:00'}
    - {text: raj, at: '2027-03-10 16:00'}
- kind: lists
  say: ['ok so for groceries we need tortillas, black beans and salsa']
  expect:
    lists:
      shopping: [tortillas, black beans, salsa]
- kind: lists
  say: [to the party list add balloons & napkins]
  expect:
    lists:
      party: [balloons, napkins]
- kind: lists
  given:
    lists:
      packing: [toothbrush, boots]
  say: [what have I still got left to pack]
  expect:
    reply: [toothbrush, boots]
- kind: lists
  given:
    lists:
      shopping: [jam, dog food]
      costco: [water]
  say: [move the dog food from the shopping list to the costco list]
  expect:
    lists:
      shopping: [jam]
      costco: [water, dog food]
- kind: lists
  given:
    lists:
      shopping: [ketchup, buns, mustard]
  say: [remvoe ketchup and mustard from shopping]
  expect:
    lists:
      shopping: [buns]
- kind: reminders
  say: [make sure I take my antibiotics at 8 pm]
  expect:
    reminders:
    - {text: antibiotics, at: '2027-03-10 20:00'}
- kind: calculate
  say: ['quick one, ninety six divided by six']
  expect:
    reply: [\b16\b|sixteen]
- kind: lists
  given:
    lists:
      shopping: [bagels, lox, capers]
  say: [scratch the bagels]
  expect:
    lists:
      shopping: [lox, capers]
- kind: multi
  given:
    lists:
      packing: [jumper, jeans]
  say: [delete the jumper from packing and stick a raincoat on there instead]
  expect:
    lists:
      packing: [jeans, raincoat]
- kind: lists
  say: [shopping list add pears plums grapes]
  expect:
    lists:
      shopping: [pears, plums, grapes]
- kind: nothing
  say: [Grandma wrote her grocery lists on the backs of envelopes]
- kind: multi
  given:
    lists:
      shopping: [feta]
  say: [put radishes on the groceries then tell me what's on there]
  expect:
    lists:
      shopping: [feta, radishes]
    reply: [feta, radishes]
- kind: lists
  say: ['new todo: descale the kettle']
  expect:
    lists:
      todo: [kettle]
- kind: memory
  say: ['note to self: lent the drill to Martin']
  expect:
    memories: [drill]
- kind: nothing
  given:
    lists:
      todo: [clean the oven]
  say: [I haven't finished cleaning the oven so don't tick it off]
- kind: memory
  given:
    memories: [Maya is vegan, Maya lives in Denver]
  say: [tell me everything you know about Maya]
  expect:
    reply: [vegan, denver]
- kind: nothing
  say: [I can never remember people's names]
- kind: calculate
  say: [whats the cube root of 343]
  expect:
    reply: [\b7\b|seven]
- kind: unavailable
  say: [google the best pizza place near me]
  expect:
    reply: [set up]
- kind: lists
  given:
    lists:
      shopping: [cilantro, avocados]
  say: [lemme see the groceries]
  expect:
    reply: [cilantro, avocados]
- kind: calculate
  say: [add 1/2 and 1/4]
  expect:
    reply: [3/4|0\.75|three.quarters]
- kind: nothing
  say: [if we ever got a puppy we'd need to buy so much stuff]
- kind: lists
  given:
    lists:
      target: [batteries, hangers]
      shopping: [batteries]
  say: [batteries can come off the Target list]
  expect:
    lists:
      target: [hangers]
      shopping: [batteries]
- kind: memory
  given:
    memories: [the hallway is painted sage green]
  say: [do you know what colour we painted the hallway]
  expect:
    reply: [sage]
- kind: followup
  given:
    lists:
      shopping: [milk]
      packing: [hat]
  say: [I need sandals on the shopping list, 'wrong list, that should be packing']
  expect:
    lists:
      shopping: [milk]
      packing: [hat, sandals]
- kind: memory
  given:
    memories: [Carlos borrowed my ladder]
  say: ['who''s got my ladder?']
  expect:
    reply: [carlos]
- kind: memory
  say: [I want you to remember that Jake's teacher is Mrs Okafor]
  expect:
    memories: [okafor]
- kind: nothing
  say: [my boss added three more things to his to-do list and went home]
- kind: reminders
  given:
    reminders:
    - {text: go to the pharmacy, at: '2027-03-10 14:00'}
  say: ['push the pharmacy reminder back to 5:30pm today']
  expect:
    reminders:
    - {text: pharmacy, at: '2027-03-10 17:30'}
- kind: lists
  given:
    lists:
      costco: [salmon, diapers]
      todo: [sweep the porch]
  say: ['costco list?']
  expect:
    reply: [salmon, diapers]
- kind: reminders
  given:
    reminders:
    - {text: optician, at: '2027-03-11 14:00'}
  say: [is there anything I'm being reminded about tomorrow]
  expect:
    reply: [optician]
- kind: lists
  given:
    lists:
      shopping: [milk, kale, soap]
  say: ['shop''s all done, empty the grocery list please']
  expect:
    lists:
      shopping: []
- kind: multi
  say: ['give me a 9 minute timer, and we need more spaghetti on the shopping list']
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:09'}
    lists:
      shopping: [spaghetti]
- kind: nothing
  say: [you remind me of my old secretary]
- kind: reminders
  say: [on the 2nd of April at 10am I'd like reminding about the boiler service]
  expect:
    reminders:
    - {text: boiler, at: '2027-04-02 10:00'}
- kind: nothing
  say: [don't save this but I really can't stand my neighbour]
- kind: calculate
  say: ['I got 42 out of 56, what percentage is that']
  expect:
    reply: [\b75\b]
- kind: multi
  given:
    lists:
      todo: [paint the fence]
  say: ['Clear out the to-do list. Also, how many inches are in 4 feet?']
  expect:
    lists:
      todo: []
    reply: [\b48\b]
- kind: followup
  say: [reminder to water the tomatoes at 7pm please, 'never mind, cancel that']
  expect:
    reminders: []
- kind: memory
  say: [for future reference the Christmas decorations are in the loft]
  expect:
    memories: [loft]
- kind: unavailable
  say: [send an email to Karen saying I'm running late]
  expect:
    reply: [set up]
- kind: reminders
  given:
    reminders:
    - {text: yoga class, at: '2027-03-10 18:30'}
    - {text: put the bins out, at: '2027-03-11 07:00'}
  say: [yoga's been called off so scrap that reminder]
  expect:
    reminders:
    - {text: bins, at: '2027-03-11 07:00'}
- kind: nothing
  given:
    lists:
      shopping: [coffee]
  say: ['never take coffee off that list, I''d die']
- kind: reminders
  say: [remind me 2 submit timesheet fri 4pm]
  expect:
    reminders:
    - {text: timesheet, at: '2027-03-12 16:00'}
- kind: nothing
  say: ['suppose I wanted a reminder every morning, is that something you do']
- kind: reminders
  say: [count down 3 minutes for me]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:03'}
- kind: calculate
  say: ['my brother''s in Sydney, what''s the time over there']
  expect:
    reply: [sydney, '\d:00|\d ?[ap]m']
- kind: reminders
  say: ['can you set me a reminder for 1:30 pm', to walk the dog]
  expect:
    reminders:
    - {text: dog, at: '2027-03-10 13:30'}
- kind: memory
  given:
    memories: [our anniversary is 18 September, the vet is on Mill Road]
  say: [when is our anniversary]
  expect:
    reply: [september]
- kind: calculate
  say: [tablespoons in a cup]
  expect:
    reply: [\b16\b|\b16\.\d]
- kind: reminders
  say: [Please remind me about the piano lesson at quarter to five this afternoon.]
  expect:
    reminders:
    - {text: piano, at: '2027-03-10 16:45'}
- kind: calculate
  say: [which day of the week does July 4th fall on this year]
  expect:
    reply: [sunday]
- kind: nothing
  say: ['the dentist sent me a text reminder last week, handy really']
- kind: lists
  given:
    lists:
      todo: [ring the school]
  say: [can u jot down compost on my garden list thx]
  expect:
    lists:
      garden: [compost]
      todo: [ring the school]
- kind: followup
  say: [we need shampoo, conditioner as well]
  expect:
    lists:
      shopping: [shampoo, conditioner]
- kind: nothing
  say: [I wasn't asking you to add anything]
- kind: nothing
  say: [something about his story just doesn't add up]
- kind: nothing
  given:
    lists:
      shopping: [tofu, rice]
  say: ['how do I remove stuff from a list, just curious']
- kind: reminders
  say: [half hour timer]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:30'}
- kind: reminders
  say: ['pizza''s just gone in, let me know when 14 minutes is up']
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:14'}
- kind: reminders
  say: ['I need a reminder to pay the water bill, Monday 9am']
  expect:
    reminders:
    - {text: water bill, at: '2027-03-15 09:00'}
- kind: nothing
  given:
    reminders:
    - {text: school run, at: '2027-03-10 15:00'}
  say: [keep the school run reminder exactly as it is]
- kind: followup
  say: [20 percent of 350, what about 30 percent]
  expect:
    reply: [\b105\b]
- kind: calculate
  say: [find the median for 3 18 7 25 11]
  expect:
    reply: [\b11\b]
- kind: calculate
  say: [1250 - 487 =]
  expect:
    reply: [\b763\b]
- kind: memory
  say: [dont forget that Sam takes his coffee black]
  expect:
    memories: [coffee]
- kind: calculate
  say: [what date was it 45 days ago]
  expect:
    reply: ['24(th)? (of )?jan|jan(uary)? 24|2027-01-24']
- kind: nothing
  given:
    reminders:
    - {text: pay the sitter, at: '2027-03-12 17:00'}
  say: [Jen said she cancelled all her reminders and feels great]
- kind: lists
  say: [buy cat litter]
  expect:
    lists:
      shopping: [cat litter]
- kind: nothing
  say: [the supermarket was absolutely rammed this morning]
- kind: reminders
  given:
    reminders:
    - {text: phone the garage, at: '2027-03-10 15:00'}
    - {text: stretch, at: '2027-03-10 17:00'}
  say: [delete my 3pm reminder]
  expect:
    reminders:
    - {text: stretch, at: '2027-03-10 17:00'}
- kind: followup
  say: [remind me Thursday at 2pm to chase the invoice, 'no wait, Friday']
  expect:
    reminders:
    - {text: invoice, at: '2027-03-12 14:00'}
- kind: calculate
  say: ['I''m 5 foot 10, how tall is that in cm']
  expect:
    reply: [177\.8|\b178\b]
- kind: followup
  say: [I need you to remember something, the tent is at Lucy's house]
  expect:
    memories: [tent]
- kind: memory
  given:
    memories: [Ben hates mushrooms]
  say: ['that thing about Ben hating mushrooms isn''t true any more, erase it', 'yes']
  expect:
    memories: []
- kind: followup
  given:
    lists:
      shopping: [celery, radishes]
  say: [drop the celery from my groceries, hang on put it back]
  expect:
    lists:
      shopping: [celery, radishes]
- kind: calculate
  say: [can you work out 12.5% of 640]
  expect:
    reply: [\b80\b]
- kind: nothing
  say: ['don''t bother setting a timer, I''ll keep an eye on it']
- kind: calculate
  say: [convert 8 oz to grams]
  expect:
    reply: ['226\.[78]|\b227\b']
- kind: reminders
  say: [tomorrow morning at 7 remind me to pack Leo's PE kit]
  expect:
    reminders:
    - {text: kit, at: '2027-03-11 07:00'}
- kind: multi
  say: [note that the gas meter is under the stairs and remind me to read it tomorrow at 6pm]
  expect:
    memories: [under the stairs]
    reminders:
    - {text: read, at: '2027-03-11 18:00'}
- kind: lists
  given:
    lists:
      packing: [pyjamas]
  say: ['Would you mind adding my reading glasses to the packing list?']
  expect:
    lists:
      packing: [pyjamas, reading glasses]
- kind: nothing
  say: [we're still on the waiting list for the allotment]
- kind: reminders
  say: ['so um, remind me to, uh, buy flowers on Saturday at ten in the morning']
  expect:
    reminders:
    - {text: flowers, at: '2027-03-13 10:00'}
- kind: unavailable
  say: ['bit bright in here, could you dim the lamps']
  expect:
    reply: [set up]
- kind: reminders
  given:
    reminders:
    - {text: book tickets, at: '2027-03-10 19:00'}
    - {text: visit Nan, at: '2027-03-14 15:00'}
  say: [list reminders]
  expect:
    reply: [tickets, nan]
- kind: memory
  say: [the car takes 5W-30 oil. remember that]
  expect:
    memories: [5w-30]
- kind: nothing
  say: [can you handle more than one timer at once]
- kind: nothing
  say: [morning! how's it going]
- kind: reminders
  say: [ping me in two hours to check the slow cooker]
  expect:
    reminders:
    - {text: slow cooker, at: '2027-03-10 12:00'}
- kind: memory
  given:
    memories: [the car is parked on Elm Street, my blood type is O positive]
  say: [you can forget where the car is parked now, 'yes']
  expect:
    memories: [blood type]
- kind: lists
  given:
    lists:
      beach: [sunscreen, umbrella]
  say: [check sunscreen off my beach list]
  expect:
    lists:
      beach: [umbrella]
- kind: lists
  given:
    lists:
      todo: [hoovering, ironing]
  say: [the hoovering's done so tick that off my to-do]
  expect:
    lists:
      todo: [ironing]
- kind: lists
  say: [mayo needs to go on the grocery list]
  expect:
    lists:
      shopping: [mayo]
- kind: reminders
  say: [I could do with a reminder about the parking permit, 'Tuesday, 8:15am']
  expect:
    reminders:
    - {text: permit, at: '2027-03-16 08:15'}
- kind: memory
  given:
    memories: [the radiator key is in the junk drawer]
  say: ['in case I ask later, the printer uses 305 cartridges']
  expect:
    memories: ['305', radiator key]
- kind: memory
  given:
    memories: [Noah is allergic to penicillin]
  say: [I've forgotten what Noah's allergic to]
  expect:
    reply: [penicillin]
- kind: lists
  say: [my to do list needs sort out the garage adding to it]
  expect:
    lists:
      todo: [garage]
- kind: unavailable
  say: [how cold is it outside]
  expect:
    reply: [set up]
- kind: lists
  given:
    lists:
      shopping: [crackers, wine, brie]
  say: [cross everything off the shopping list except the wine]
  expect:
    lists:
      shopping: [wine]
- kind: lists
  say: ['oh before I forget, loo roll for the shopping list']
  expect:
    lists:
      shopping: [loo roll]
- kind: followup
  say: [nudge me about the school forms at 8pm, hmm can we do half an hour earlier]
  expect:
    reminders:
    - {text: forms, at: '2027-03-10 19:30'}
- kind: memory
  given:
    memories: [the bike pump is in the shed, the tape is in the desk]
  say: [any idea where the bike pump lives]
  expect:
    reply: [shed]
- kind: lists
  given:
    lists:
      todo: [renew passport, fix the bike]
  say: [todo list - renew passport is complete]
  expect:
    lists:
      todo: [bike]
- kind: nothing
  say: ['there''s no point reminding me to go running, I won''t']
- kind: memory
  say: ['I''ve put the birthday presents in the airing cupboard, can you keep a note of that']
  expect:
    memories: [airing cupboard]
- kind: lists
  say: ['for the ikea list, curtains plus a doormat']
  expect:
    lists:
      ikea: [curtains, doormat]
- kind: calculate
  say: [19.99*3]
  expect:
    reply: [59\.97]
- kind: unavailable
  say: [switch the porch light on please]
  expect:
    reply: [set up]
- kind: lists
  given:
    lists:
      aldi: [beans, rolls]
      todo: [post letter]
  say: ['I want to start the Aldi list from scratch, take everything off it']
  expect:
    lists:
      aldi: []
      todo: [post letter]
- kind: calculate
  say: [sqrt 50]
  expect:
    reply: [7\.07|7\.1\b]
- kind: followup
  say: ['grocery list, blueberries', plus waffles, and maple syrup while you're at it]
  expect:
    lists:
      shopping: [blueberries, waffles, maple syrup]
- kind: lists
  given:
    lists:
      shopping: [pitta]
  say: [add hummus]
  expect:
    lists:
      shopping: [pitta, hummus]
- kind: calculate
  say: [I need 5/8 as a decimal]
  expect:
    reply: [\.625]
- kind: followup
  say: [10 km in miles, 'and 25?']
  expect:
    reply: [15\.5]
- kind: calculate
  say: [3.5 kg is how many pounds]
  expect:
    reply: [7\.7]
- kind: followup
  say: [get peppers on the shopping list, make that 6 peppers]
  expect:
    lists:
      shopping: [6 peppers]
- kind: followup
  say: [remember the torch is in the glovebox, undo the last thing]
  expect:
    memories: []
- kind: calculate
  say: [sorry what's today's date]
  expect:
    reply: ['10(th)? (of )?mar|mar(ch)? 10|2027-03-10']
- kind: followup
  say: [multiply 36 by 15, and divide that by 4]
  expect:
    reply: [\b135\b]
- kind: nothing
  say: ['cheers, that reminder earlier saved my bacon']
- kind: lists
  given:
    lists:
      shopping: [milk]
      gifts: [scarf]
  say: [which lists do I have at the moment]
  expect:
    reply: [shopping, gifts]
- kind: calculate
  say: ['how long is it between 3 May and 20 June, in days']
  expect:
    reply: [\b48\b]
- kind: nothing
  say: [what sort of things can you remember]
- kind: nothing
  say: [I used to set reminders for 6am and sleep right through them]
- kind: nothing
  say: [she told me to add more garlic and honestly she was right]
- kind: lists
  given:
    lists:
      shopping: [onions, mince]
  say: ['onions are in the trolley, mark them as bought']
  expect:
    lists:
      shopping: [mince]
- kind: lists
  given:
    lists:
      todo: [replace the faucet]
  say: ['anything outstanding on my to-do?']
  expect:
    reply: [faucet]
- kind: multi
  given:
    lists:
      todo: [vacuum the car, dust shelves]
  say: ['tick vacuum the car off my todo list, oh and we need to buy screenwash']
  expect:
    lists:
      todo: [dust]
      shopping: [screenwash]
- kind: reminders
  say: [could I get a reminder on Sunday at 5pm about ironing the uniforms]
  expect:
    reminders:
    - {text: uniforms, at: '2027-03-14 17:00'}
- kind: lists
  given:
    lists:
      holiday: [hairdryer, swimsuit]
  say: ['could you knock the hairdryer off my holiday list, the hotel has one']
  expect:
    lists:
      holiday: [swimsuit]
- kind: memory
  given:
    memories: [my gym locker number is 58]
  say: ['gym locker number?']
  expect:
    reply: [\b58\b]
- kind: memory
  say: ['save this for me: the cat''s microchip number ends in 7731']
  expect:
    memories: ['7731']
- kind: nothing
  say: [my old egg timer finally broke after twenty years]
- kind: reminders
  say: ['trash has to go out at 7:30 tonight, remind me']
  expect:
    reminders:
    - {text: trash, at: '2027-03-10 19:30'}
- kind: calculate
  say: ['I''ve got 90 days from today to return this, when''s the deadline']
  expect:
    reply: ['\b8(th)? (of )?jun|june? 8|2027-06-08']
- kind: nothing
  say: [my husband went shopping and came back with a waffle iron]
- kind: reminders
  given:
    reminders:
    - {text: pay the mortgage, at: '2027-03-15 09:00'}
    - {text: dance recital, at: '2027-03-19 18:00'}
  say: [go over all the things you're meant to be reminding me of]
  expect:
    reply: [mortgage, recital]
- kind: reminders
  say: ['i mustn''t forget to collect the dry cleaning, give me a shout at 4.30pm']
  expect:
    reminders:
    - {text: dry cleaning, at: '2027-03-10 16:30'}
- kind: nothing
  say: ['we aren''t out of milk after all, found some']
- kind: memory
  say: [remeber my ring size is 7]
  expect:
    memories: [ring size]
- kind: reminders
  say: [remind me this time tomorrow to text Olu back]
  expect:
    reminders:
    - {text: olu, at: '2027-03-11 10:00'}
- kind: memory
  given:
    memories: [the tyre pressure should be 34 psi]
  say: [what did I say the tyre pressure should be]
  expect:
    reply: [\b34\b]
- kind: nothing
  say: [groceries are so expensive these days]
- kind: lists
  given:
    lists:
      shopping: [sprouts, potatoes]
  say: ['who put sprouts on the shopping list?? delete them']
  expect:
    lists:
      shopping: [potatoes]
- kind: reminders
  given:
    reminders:
    - {text: collect prescription, at: '2027-03-10 13:00'}
  say: [what's my next reminder]
  expect:
    reply: [prescription]
- kind: calculate
  say: [number of minutes in 7 and a half hours]
  expect:
    reply: [\b450\b]
- kind: lists
  say: ['go ahead and put zucchini, eggplant, and a dozen eggs on my grocery list']
  expect:
    lists:
      shopping: [zucchini, eggplant, eggs]
- kind: lists
  say: ['hiya, write down mac and cheese on the shopping list if you would']
  expect:
    lists:
      shopping: [mac and cheese]
- kind: reminders
  say: [remind me to check on the dough in an hour and ten minutes]
  expect:
    reminders:
    - {text: dough, at: '2027-03-10 11:10'}
- kind: calculate
  say: [could you turn 750 millilitres into litres for me]
  expect:
    reply: ['0?\.75\b']
- kind: multi
  say: [one timer for 7 minutes and another for 22]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:07'}
    - {text: '', at: '2027-03-10 10:22'}
- kind: reminders
  say: [put six minutes on the clock for the eggs]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:06'}
- kind: reminders
  say: [new reminder, charge the camera, 9pm today]
  expect:
    reminders:
    - {text: camera, at: '2027-03-10 21:00'}
- kind: calculate
  say: ['rent went from 1200 to 1320, what''s the percent increase']
  expect:
    reply: ['\b10(\.0+)? ?(%|per)']
- kind: memory
  given:
    memories: [my old address is 12 Birch Lane, Mum likes tulips]
  say: [stop remembering my old address please, 'yes']
  expect:
    memories: [tulips]
- kind: reminders
  say: [create reminder cancel Netflix trial March 30 8am]
  expect:
    reminders:
    - {text: netflix, at: '2027-03-30 08:00'}
- kind: calculate
  say: ['my scores were 88, 92, 79 and 85, what''s the mean']
  expect:
    reply: [\b86\b]
- kind: multi
  given:
    memories: [the first aid kit is under the sink]
    lists:
      camping: [matches]
  say: [where's the first aid kit and what's on my camping list]
  expect:
    reply: [under the sink, matches]
- kind: unavailable
  say: [can you look online for cheap flights to Lisbon]
  expect:
    reply: [set up]
- kind: reminders
  given:
    reminders:
    - {text: choir practice, at: '2027-03-11 19:00'}
  say: [I'd like a 35 minute timer, 'turn the timer off, don''t need it']
  expect:
    reminders:
    - {text: choir, at: '2027-03-11 19:00'}
- kind: lists
  say: [gotta pick up some toothpaste next time I'm at the store]
  expect:
    lists:
      shopping: [toothpaste]
- kind: memory
  say: ['Something to remember, Auntie Jo doesn''t eat pork']
  expect:
    memories: [pork]
- kind: lists
  say: [make me a list called books and put Middlemarch in it]
  expect:
    lists:
      books: [middlemarch]
- kind: reminders
  say: ['at 11:40 this morning tell me to leave for the station']
  expect:
    reminders:
    - {text: station, at: '2027-03-10 11:40'}
- kind: nothing
  given:
    memories: [the router is in the study]
  say: ['oh forget it, doesn''t matter']
- kind: nothing
  given:
    lists:
      todo: [wash windows]
  say: ['I love crossing things off a list, so satisfying']
- kind: calculate
  say: [what do you get if you take thirty eight away from five hundred]
  expect:
    reply: [\b462\b]
- kind: followup
  given:
    lists:
      shopping: [walnuts, dates]
  say: [check off walnuts, 'whoops didn''t mean to do that, reverse it']
  expect:
    lists:
      shopping: [walnuts, dates]
- kind: nothing
  say: [that was a day to remember]
- kind: nothing
  say: [the kids made their Christmas lists in August last year]
- kind: lists
  given:
    lists:
      barbecue: [charcoal, sausages]
  say: [um I'd like to hear what we've got down on the barbecue list]
  expect:
    reply: [charcoal, sausages]
- kind: calculate
  say: [£240 plus 20% VAT comes to what]
  expect:
    reply: [\b288\b]
- kind: nothing
  given:
    lists:
      packing: [tickets, coat]
  say: [imagine if I cleared the whole packing list the night before the trip]
- kind: nothing
  say: [is it possible to share a list with someone else]
- kind: nothing
  say: ['he''s a bit of an old timer, my uncle']
- kind: nothing
  given:
    reminders:
    - {text: feed the fish, at: '2027-03-10 18:00'}
  say: [does undo work on reminders too or only lists]
- kind: reminders
  say: ['day after tomorrow at midday, remind me to phone the council']
  expect:
    reminders:
    - {text: council, at: '2027-03-12 12:00'}
- kind: reminders
  say: ['need a timer, 1 hr 15']
  expect:
    reminders:
    - {text: '', at: '2027-03-10 11:15'}
- kind: multi
  say: ['two things, remind me to book the taxi at 2pm and put earplugs on my packing list']
  expect:
    reminders:
    - {text: taxi, at: '2027-03-10 14:00'}
    lists:
      packing: [earplugs]
- kind: reminders
  given:
    reminders:
    - {text: ring the bank, at: '2027-03-10 14:00'}
    - {text: water the plants, at: '2027-03-13 09:00'}
  say: [already rang the bank so you can bin the reminder for that]
  expect:
    reminders:
    - {text: plants, at: '2027-03-13 09:00'}
- kind: nothing
  say: [had I known it would rain I'd have bought an umbrella]
- kind: lists
  given:
    lists:
      shopping: [jelly]
  say: ['just used the last of the peanut butter, add it to groceries']
  expect:
    lists:
      shopping: [jelly, peanut butter]
- kind: nothing
  given:
    lists:
      wedding: [flowers, cake]
  say: [I'm not ready to delete the wedding list yet]
- kind: lists
  given:
    lists:
      packing: [wallet]
  say: [pls include phone charger in packing lsit]
  expect:
    lists:
      packing: [wallet, charger]
- kind: multi
  given:
    reminders:
    - {text: barber, at: '2027-03-12 12:00'}
  say: [get rid of the barber reminder and set one for soccer practice Saturday 9am]
  expect:
    reminders:
    - {text: soccer, at: '2027-03-13 09:00'}
- kind: nothing
  say: ['whatever you do, don''t put biscuits on the shopping list, I''m being good']
- kind: calculate
  say: [current time new york]
  expect:
    reply: [new.york, '\d:00|\d ?[ap]m']
- kind: unavailable
  say: [put on my workout playlist]
  expect:
    reply: [set up]
- kind: memory
  given:
    memories: [the cleaner comes on Thursdays]
  say: [wipe the cleaner's day from your memory, 'yes']
  expect:
    memories: []
- kind: lists
  given:
    lists:
      shopping: [basil, ricotta, lasagne]
  say: [run through the shopping list for me]
  expect:
    reply: [basil, ricotta, lasagne]
- kind: followup
  given:
    lists:
      pharmacy: [ibuprofen]
      shopping: [milk]
  say: [is there anything on the pharmacy list, put plasters on it too]
  expect:
    lists:
      pharmacy: [ibuprofen, plasters]
      shopping: [milk]
- kind: multi
  say: [work out 250 over 4 for me and then add flour to the shopping]
  expect:
    lists:
      shopping: [flour]
    reply: [62\.5]
- kind: reminders
  say: [time 40 minutes for me please]
  expect:
    reminders:
    - {text: '', at: '2027-03-10 10:40'}
