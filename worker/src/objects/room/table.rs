//! The room's answers when it is an open table.

use std::rc::Rc;

use protocol::ApiError;
use room::Room;
use territory_online::server::open_table;

use super::runtime::RoomRuntime;
use crate::{
    ids::{new_match_id, new_seeds},
    limits::{PaidSeat, Prepayment},
    objects::{
        ledger,
        room_handle::{ActionReply, TableAction},
    },
    reply::{self, Reply},
};

impl RoomRuntime {
    pub fn act_at_table(self: &Rc<Self>, action: TableAction) -> Reply {
        if let TableAction::Open { name, .. } = &action {
            self.open(|config, now| open_table::open(name, new_seeds(new_match_id(name)), config, now))?;
        }
        let begins_game = matches!(action, TableAction::Open { .. } | TableAction::Reset { .. });
        let act = |room: &mut Room, now| {
            let mut repeated = false;
            match action {
                TableAction::Look => {}
                TableAction::Open { network, .. } => pay_for_game(room, network)?,
                TableAction::Update(claim) => repeated = open_table::update(room, &claim, now)?,
                TableAction::Reset { network } => {
                    open_table::reset(room, new_seeds(new_match_id(room.id())), now)?;
                    pay_for_game(room, network)?;
                }
            }
            Ok(ActionReply { reply: open_table::view(room, now)?, repeated })
        };
        let acted = self.run(act)?;
        if begins_game {
            self.report_if_due();
        }
        reply::ok(&acted)
    }
}

/// A table records no result, so nothing is refunded.
fn pay_for_game(room: &Room, network: String) -> Result<(), ApiError> {
    let prepayment = Prepayment { network, size: room.match_size()?, seats: vec![PaidSeat::Anyone; 2] };
    for (payer, charge) in prepayment.charges() {
        ledger::note_for(&[payer], charge);
    }
    Ok(())
}
