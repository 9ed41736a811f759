<?xml version="1.0" ?>
<Document doc_id="1">
<token sentence="0" t_id="1">March</token>
<token sentence="0" t_id="2">6</token>
<token sentence="0" t_id="3">,</token>
<token sentence="0" t_id="4">2008</token>
<token sentence="1" t_id="5">The</token>
<token sentence="1" t_id="6">firm</token>
<token sentence="1" t_id="7">launched</token>
<token sentence="1" t_id="8">its</token>
<token sentence="1" t_id="9">kettle</token>
<token sentence="1" t_id="10">on</token>
<token sentence="1" t_id="11">Monday</token>
<token sentence="1" t_id="12">.</token>
<token sentence="6" t_id="13">Nobody</token>
<token sentence="6" t_id="14">marked</token>
<token sentence="6" t_id="15">this</token>
<token sentence="6" t_id="16">.</token>
<Markables>
<TIMEX3 m_id="1" type="DATE" value="2008-03-06" functionInDocument="CREATION_TIME"><token_anchor t_id="1"/><token_anchor t_id="2"/><token_anchor t_id="3"/><token_anchor t_id="4"/></TIMEX3>
<EVENT_MENTION m_id="2" polarity="POS"><token_anchor t_id="7"/></EVENT_MENTION>
<SIGNAL m_id="3"><token_anchor t_id="10"/></SIGNAL>
<TIMEX3 m_id="4" type="DATE" value="2008-03-03"><token_anchor t_id="11"/></TIMEX3>
</Markables>
<Relations>
<TLINK reltype="AFTER"><source m_id="1"/><target m_id="2"/></TLINK>
</Relations>
</Document>
