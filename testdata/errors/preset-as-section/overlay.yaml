trailer: caravan
